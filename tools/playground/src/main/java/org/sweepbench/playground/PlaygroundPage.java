package org.sweepbench.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Puts the markup, the styles, the scripts and the compiled engine into one file. */
public final class PlaygroundPage {
    /** What tells a page of ours from any other file. */
    public static final String SIGNATURE = "<title>Sweepbench playground</title>";

    // Each after those that it imports.
    private static final List<String> SCRIPTS = List.of(
            "dom",
            "notice",
            "focus",
            "shelf",
            "lane/marks",
            "lane/palette",
            "lane/overlays",
            "lane/board",
            "lane/rulers",
            "lane/plot",
            "lane/source",
            "lane/traced",
            "lane/gap",
            "lane/findings",
            "lane/replayed",
            "lane/lane",
            "predict/grid",
            "predict/homework",
            "predict/quiz",
            "player",
            "figures",
            "race",
            "chips",
            "editor",
            "menu",
            "trail",
            "share",
            "page");
    // Each after those that it overrides.
    private static final List<String> STYLES =
            List.of("theme", "controls", "legend", "lanes", "source", "predict", "screens");

    private PlaygroundPage() {}

    /** The page, given the JSON that {@code types.d.ts} describes as {@code PageData}. */
    public static String html(String json) {
        return resource("page.html")
                .replace("/* styles */", styles())
                .replace("/* engine */", resource("engine.js"))
                .replace("/* scripts */", scripts())
                // Last, and with no '<' left in it, so that nothing in a user's text is taken for part of the page.
                .replace("\"data goes here\"", json.replace("<", "\\u003c"));
    }

    private static String styles() {
        return STYLES.stream().map(name -> resource("styles/" + name + ".css")).collect(Collectors.joining("\n"));
    }

    /** A page opened from a file cannot import modules, so they become one. */
    private static String scripts() {
        return SCRIPTS.stream()
                .map(name -> resource("scripts/" + name + ".js").replaceAll("(?m)^import [^;]*;$|^export ", ""))
                .collect(Collectors.joining("\n"));
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(PlaygroundPage.class.getResource(name), UTF_8));
    }
}
