"""Writes storyboards of any size."""

import itertools


class Scene:
    """One controller. Each view is given with its constraints, as (first, attribute, second, attribute, constant)."""

    def __init__(self, name):
        self.name, self.root = name, f"{name}-root"
        self.ids = (f"{name}-{number}" for number in itertools.count())

    def view(self, id, subviews=(), constraints=(), tag="view", attributes="", inside=""):
        is_root = id == self.root
        attributes += ' key="view"' if is_root else ' translatesAutoresizingMaskIntoConstraints="NO"'
        rules = "".join(self._constraint(*constraint) for constraint in constraints)
        return (
            f'<{tag} id="{id}" {attributes}><rect key="frame" x="0" y="0" width="393" height="852"/>{inside}'
            + (f"<subviews>\n{''.join(subviews)}</subviews>" if subviews else "")
            + (f"<constraints>\n{rules}</constraints>" if rules else "")
            + f"</{tag}>\n"
        )

    def leaf(self):
        id = next(self.ids)
        return id, self.view(id, constraints=[(id, "height", None, None, 20)])

    def column(self, id, children, is_closed=True, top=0, inset=4, **details):
        """A view whose children, each an id and its XML, stand below one another."""
        rules, above = [], (id, "top", top)
        for child, _ in children:
            rules += [(child, "leading", id, "leading", inset), (child, "trailing", id, "trailing", -inset), (child, "top", *above)]
            above = (child, "bottom", 8)
        rules += [(id, "bottom", *above)] * is_closed
        return id, self.view(id, [xml for _, xml in children], rules, **details)

    def holding(self, children, custom_class=None, **details):
        _, root = self.column(self.root, children, is_closed=False, **details)
        custom = f' customClass="{custom_class}" customModuleProvider="target"' if custom_class else ""
        controller = f'<viewController id="{self.name}" storyboardIdentifier="{self.name}"{custom} sceneMemberID="viewController">'
        return f'<scene sceneID="{self.name}-scene"><objects>{controller}\n{root}</viewController></objects></scene>\n'

    def _constraint(self, first, attribute, second, other, constant):
        second = f'secondItem="{second}" secondAttribute="{other}" ' if second else ""
        return f'<constraint firstItem="{first}" firstAttribute="{attribute}" {second}constant="{constant}" id="{next(self.ids)}"/>\n'


def flat(count):
    scene = Scene("Flat")
    return scene.holding([scene.leaf() for _ in range(count)])


def stacked(count):
    scene = Scene("Stacked")
    views = [scene.leaf()[1] for _ in range(count)]
    return scene.holding([("stack", scene.view("stack", views, tag="stackView", attributes='axis="vertical" spacing="8"'))])


def nested(count):
    """Groups of ten, in groups of ten, and so on."""
    scene = Scene("Nested")
    level = [scene.leaf() for _ in range(count)]
    while len(level) > 10:
        level = [scene.column(next(scene.ids), level[start : start + 10]) for start in range(0, len(level), 10)]
    return scene.holding(level)


def deep(depth):
    """Each view holds a leaf and the next view."""
    scene = Scene("Deep")
    inner = scene.leaf()
    for _ in range(depth):
        inner = scene.column(next(scene.ids), [scene.leaf(), inner], inset=0)
    return scene.holding([inner])


def form(name, count=8, custom_class=None):
    """Cards, each with a title, wrapping text and a button or a slider. Eight fill a phone."""
    scene, cards = Scene(name), []
    for number in range(count):
        title, text, control = itertools.islice(scene.ids, 3)
        words = f"Order {number + 1} of {name} leaves the oven at nine, and is at your door within half an hour."
        font = '<fontDescription key="fontDescription" type="{}" pointSize="{}"/>'.format
        button = dict(tag="button", attributes='buttonType="system"', inside='<state key="normal" title="Track"/>')
        parts = [
            (title, scene.view(title, tag="label", attributes=f'text="Order {number + 1}"', inside=font("boldSystem", 17))),
            (text, scene.view(text, tag="label", attributes=f'text="{words}" numberOfLines="0"', inside=font("system", 13))),
            (control, scene.view(control, **button if number % 2 else dict(tag="slider", attributes='value="0.4"'))),
        ]
        cards.append(scene.column(next(scene.ids), parts, inside=color("secondarySystemBackgroundColor")))
    return scene.holding(cards, custom_class, top=60, inside=color("systemBackgroundColor"))


def color(name):
    return f'<color key="backgroundColor" systemColor="{name}"/>'


def write(path, *scenes):
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n<document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" '
        'version="3.0" toolsVersion="23504" targetRuntime="iOS.CocoaTouch" useAutolayout="YES" useSafeAreas="YES">\n'
        f"<scenes>\n{''.join(scenes)}</scenes>\n</document>\n"
    )
    return path
