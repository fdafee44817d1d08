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
            "marks",
            "board",
            "rulers",
            "plot",
            "source",
            "traced",
            "replayed",
            "lane",
            "player",
            "editor",
            "figures",
            "menu",
            "trail",
            "page");

    private PlaygroundPage() {}

    /** The page, given the JSON that {@code types.d.ts} describes as {@code PageData}. */
    public static String html(String json) {
        return resource("page.html")
                .replace("/* styles */", resource("page.css"))
                .replace("/* engine */", resource("engine.js"))
                .replace("/* scripts */", scripts())
                // Last, and with no '<' left in it, so that nothing in a user's text is taken for part of the page.
                .replace("\"data goes here\"", json.replace("<", "\\u003c"));
    }

    /** A page opened from a file cannot import modules, so they become one. */
    private static String scripts() {
        return SCRIPTS.stream()
                .map(name -> resource(name + ".js").replaceAll("(?m)^import .*;$|^export ", ""))
                .collect(Collectors.joining("\n"));
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(PlaygroundPage.class.getResource(name), UTF_8));
    }
}
