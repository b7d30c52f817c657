appId: example.onion.pizzeria
env:
  DISH: ${DISH || "Diavola"}
---
- launchApp
- takeScreenshot: Menu
- scrollUntilVisible:
    element: ${DISH}
- tapOn: ${DISH}
- takeScreenshot: Dish
- tapOn: Add to cart
- tapOn: Cart
- assertVisible: 1 dish.*
- takeScreenshot: Cart
- tapOn: Check out
- tapOn:
    id: street
- inputText: Quay Road
- tapOn: Continue
- assertVisible: Add the house number.
- takeScreenshot: Address
- inputText: " 12"
- tapOn: Continue
- tapOn: Cash
- tapOn: Continue
- tapOn: Place order
- assertVisible: On its way
- assertNotVisible: Check out
- takeScreenshot: Ordered
