/// A page's search field, menus and switches. They hide figures by their `data-` attributes, and sections that have none left.
struct PageFilters {
    /// Each is for one attribute. One with fewer than two choices is left out.
    let menus: [(attribute: String, all: String, choices: [(value: String, title: String)])]
    /// Words of the attribute `tags`. A figure must have one of those that are on.
    let switches: [String]

    static func attributes(_ values: KeyValuePairs<String, String>) -> String {
        values.map { "data-\($0)=\"\($1.escapedForHTML)\"" }.joined(separator: " ")
    }

    var form: String {
        let lists = menus.filter { $0.choices.count > 1 }.map { menu in
            let options = menu.choices.map {
                "<option value=\"\($0.value.escapedForHTML)\">\($0.title.escapedForHTML)</option>"
            }
            return
                "<select name=\"\(menu.attribute)\" aria-label=\"\(menu.attribute)\"><option value=\"\">\(menu.all)</option>\(options.joined())</select>"
        }
        let boxes = switches.map { "<label><input type=\"checkbox\" value=\"\($0)\"> \($0.capitalized)</label>" }
        return """
            <form role="search"><input type="search" placeholder="Search" aria-label="Search">\((lists + boxes).joined())<output></output></form>
            """
    }

    static let script: String = """
        const form = document.querySelector("form");
        const sections = [...document.querySelectorAll("section:has(figure)")].map(node => ({
          node, figures: [...node.querySelectorAll("figure")],
          text: [...node.querySelectorAll("h2, .origin, li, pre, .failure")].map(part => part.textContent).join(" ").toLowerCase(),
        }));
        function filter() {
          const words = form.querySelector("[type=search]").value.toLowerCase().split(" ").filter(Boolean);
          const menus = [...form.querySelectorAll("select")].filter(menu => menu.value);
          const tags = [...form.querySelectorAll("[type=checkbox]:checked")].map(box => box.value);
          const isChosen = ({dataset}) => menus.every(menu => dataset[menu.name] == menu.value)
            && (!tags.length || dataset.tags.split(" ").some(tag => tags.includes(tag)));
          const isFiltered = words.length + menus.length + tags.length > 0;
          let count = 0;
          for (const {node, figures, text} of sections) {
            const shown = words.every(word => text.includes(word)) ? figures.filter(isChosen) : [];
            node.hidden = !shown.length;
            if (shown.length) for (const figure of figures) figure.hidden = !shown.includes(figure);
            count += !node.hidden;
          }
          for (const node of document.querySelectorAll("h3, #map")) node.hidden = isFiltered;
          form.querySelector("output").value = isFiltered ? `${count} of ${sections.length}` : "";
        }
        form.addEventListener("input", filter);
        form.addEventListener("submit", event => event.preventDefault());
        addEventListener("pageshow", filter);
        """
}
