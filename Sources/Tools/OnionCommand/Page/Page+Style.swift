extension Page {
    /// `--point` is the length of one point of a device on the page.
    static let styleSheet: String = """
        :root { color-scheme: light dark; --point: 0.62px; --page: #f5f4f7; --card: #fff; --ink: #1d1b22;
          --faint: #6d6878; --line: #e2dfe8; --accent: #8e3a9d; --bad: #c4262e; --bezel: #1d1b22; }
        @media (prefers-color-scheme: dark) {
          :root { --page: #141217; --card: #201d25; --ink: #f1eff5; --faint: #a29cae; --line: #353040;
            --accent: #d99ae6; --bad: #ff8a8a; --bezel: #4a4554; }
        }
        * { box-sizing: border-box; }
        body { display: flex; flex-wrap: wrap; gap: 20px; margin: 0; padding: 36px clamp(16px, 4vw, 56px) 64px;
          background: var(--page); color: var(--ink); font: 15px/1.4 Inter, system-ui, sans-serif; }
        header, form, h3, section.several { width: 100%; }
        [hidden] { display: none !important; }
        h3 { margin: 16px 0 0; color: var(--faint); font-size: 15px; }
        h1 { margin: 0; font-size: 32px; letter-spacing: -0.02em; }
        h2 { margin: 0; font-size: 18px; letter-spacing: -0.01em; overflow-wrap: anywhere; }
        header p { margin: 2px 0 0; color: var(--faint); }
        form { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center; gap: 8px 14px;
          margin: -10px 0; padding: 10px 0; background: var(--page); font-size: 14px; }
        input[type=search], select { padding: 6px 10px; border: 1px solid var(--line); border-radius: 8px;
          background: var(--card); color: inherit; font: inherit; }
        input[type=search] { width: min(280px, 100%); }
        output { color: var(--faint); }
        section { max-width: 100%; padding: 20px 24px; border: 1px solid var(--line); border-radius: 16px;
          background: var(--card); }
        section.several { content-visibility: auto; contain-intrinsic-height: auto 680px; }
        section.single { width: min-content; }
        .origin, pre { margin: 2px 0 0; color: var(--faint); font: 12px/1.5 ui-monospace, monospace;
          white-space: pre-wrap; overflow-wrap: anywhere; }
        .row { display: flex; flex-wrap: wrap; align-items: last baseline; gap: 28px; margin: 24px 6px 0; }
        figure { --width: 375; --height: 667; width: calc(var(--width) * var(--point)); margin: 0; }
        figure > a { position: relative; display: block; height: calc(var(--height) * var(--point));
          border-radius: calc(var(--radius) * var(--point)); background: var(--bezel);
          box-shadow: 0 0 0 5px var(--bezel), 0 10px 28px #0003; }
        figure > a.plain { overflow: hidden; border-radius: 0; background: none; box-shadow: 0 0 0 1px var(--line); }
        img { display: block; width: 100%; height: 100%; border-radius: inherit; }
        .whole { position: absolute; border-radius: inherit; }
        .map, .map ul { display: flex; flex-direction: column; gap: 10px; margin: 0; padding: 0; list-style: none; }
        .map { margin-top: 16px; overflow-x: auto; }
        .map li { display: flex; align-items: flex-start; gap: 14px; }
        .map ul { padding-left: 14px; border-left: 2px solid var(--line); }
        .map ul.leaves { flex-direction: row; flex-wrap: wrap; padding: 0; border: 0; }
        .map a { flex: none; width: 168px; color: inherit; font-size: 11px; text-decoration: none; overflow-wrap: anywhere; }
        .map img { width: 72px; height: 156px; border-radius: 10px; object-fit: cover; box-shadow: 0 0 0 1px var(--line); }
        .map span { display: block; color: var(--accent); } .map b.failed { color: var(--bad); }
        .moves { flex: 1 1 260px; align-self: flex-start; max-height: 560px; margin: 0; overflow: auto; font-size: 14px; }
        figcaption { margin-top: 14px; overflow: hidden; font-size: 13px; font-weight: 600; text-align: center;
          text-overflow: ellipsis; white-space: nowrap; }
        figcaption span { display: block; color: var(--faint); font-weight: 400; }
        .failure { height: calc(var(--height) * var(--point)); padding: 18px; overflow: auto; border-radius: 14px;
          border: 2px dashed var(--bad); font-size: 13px; overflow-wrap: anywhere; }
        .failure b { display: block; margin-bottom: 6px; color: var(--bad); font-size: 15px; }
        .bare { display: block; color: var(--bad); white-space: normal; }
        details { margin-top: 16px; font-size: 13px; }
        summary { color: var(--accent); cursor: pointer; }
        details pre { margin-top: 8px; }
        """
}
