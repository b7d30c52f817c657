import Foundation

/// The scripts that we inject into a page. They run in a content world of their own, isolated from the page's globals.
enum InjectedScript {
    /// What `measure` returns. Lengths are CSS pixels.
    struct Measures: Decodable {
        let size: CGSize
        let scroll: CGPoint
        /// The content of `<meta name="viewport">`.
        let viewport: String?
        let background: [Double]?
        let supportsDark: Bool
    }

    static let world: String = "onion.agent"

    /// A phone has no scroll bars that take room.
    static let styleSheet: String = "::-webkit-scrollbar { display: none; }"

    /// Runs in every frame.
    static let focusListener: String = """
        const post = kind => webkit.messageHandlers.onionAgent.postMessage(kind);
        const report = event => {
            const field = event.composedPath()[0];
            const isText = field.matches?.('textarea, input:read-write') && !field.readOnly;
            if (field.isContentEditable || isText) post(field.inputMode || field.type || 'text');
        };
        addEventListener('focusin', report, true);
        addEventListener('click', event => event.composedPath()[0].matches?.(':focus') && report(event), true);
        addEventListener('focusout', () => post(null), true);
        """

    static let rendering: String = """
        await document.fonts.ready;
        for (let count = 0; count < 2; count++) await new Promise(requestAnimationFrame);
        """

    /// An expression for an object of functions.
    static let functions: String = """
        (globalThis.agent ??= {
            ids: new WeakMap(), panes: new Map(), count: 0,

            measure(scroll, paneScrolls) {
                const to = ([x, y]) => ({ left: Math.round(x), top: Math.round(y), behavior: 'instant' });
                if (scroll) scrollTo(to(scroll));
                for (const [id, offset] of paneScrolls) this.panes.get(id)?.scrollTo(to(offset));
                const root = document.documentElement, scroller = document.scrollingElement ?? root;
                const styles = [root, document.body].filter(Boolean).map(element => getComputedStyle(element));
                const colors = styles.map(style => style.backgroundColor).filter(text => text.startsWith('rgb'))
                    .map(text => [...text.match(/[\\d.]+/g).map(Number), 1].slice(0, 4));
                const meta = name => [...document.querySelectorAll(`meta[name="${name}" i]`)].pop()?.content;
                const isImage = document.contentType.startsWith('image/');
                return {
                    size: [scroller?.scrollWidth ?? 0, scroller?.scrollHeight ?? 0], scroll: [scrollX, scrollY],
                    viewport: meta('viewport') ?? (isImage ? 'width=device-width' : undefined),
                    background: colors.find(color => color[3] > 0),
                    supportsDark: /dark/.test(`${styles[0]?.colorScheme} ${meta('color-scheme')}`),
                };
            },

            findPanes() {
                this.panes.clear();
                const scrolls = overflow => overflow == 'auto' || overflow == 'scroll';
                return [...document.querySelectorAll('body, body *')].flatMap(element => {
                    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
                    if (scrollWidth <= clientWidth && scrollHeight <= clientHeight) return [];
                    const style = getComputedStyle(element), box = element.getBoundingClientRect();
                    const across = scrolls(style.overflowX), down = scrolls(style.overflowY);
                    if (!across && !down || element == document.scrollingElement) return [];
                    const top = Math.max(box.top, 0), bottom = Math.min(box.bottom, innerHeight);
                    if (!element.contains(document.elementFromPoint(box.left + box.width / 2, (top + bottom) / 2))) return [];
                    if (!this.ids.has(element)) this.ids.set(element, ++this.count);
                    this.panes.set(this.ids.get(element), element);
                    const origin = [box.left + element.clientLeft + scrollX, box.top + element.clientTop + scrollY];
                    return [{
                        id: this.ids.get(element), frame: [origin, [clientWidth, clientHeight]],
                        contentSize: [across ? scrollWidth : clientWidth, down ? scrollHeight : clientHeight],
                        offset: [element.scrollLeft, element.scrollTop],
                    }];
                });
            },

            isForSubframe(address, cause) {
                const isByUser = cause <= 1, frames = [...document.querySelectorAll('iframe, frame')];
                if (isByUser) return frames.includes(document.activeElement);
                return frames.some(frame => address == (frame.srcdoc ? 'about:srcdoc' : frame.src || 'about:blank'));
            },

            endEditing() {
                document.activeElement?.blur();
                return true;
            },
        })
        """
}
