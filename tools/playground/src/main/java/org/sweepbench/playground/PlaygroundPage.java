package org.sweepbench.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Puts the markup, the styles, the scripts and the compiled engine into one file. */
public final class PlaygroundPage {
    /** What tells a page of ours from any other file. */
    public static final String SIGNATURE = "<title>Sweepbench playground</title>";

    private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]* from \"([^\"]+)\";$");
    // Each after those that it overrides.
    private static final List<String> STYLES =
            List.of("theme", "controls", "legend", "lanes", "source", "predict", "screens");

    private PlaygroundPage() {}

    /** The page, given the JSON that {@code types.d.ts} describes as {@code PageData}. */
    public static String html(String json) {
        return resource("page.html")
                .replace("/* styles */", styles())
                .replace("/* engine */", resource("engine.js"))
                .replace("/* scripts */", script(URI.create("scripts/page.js"), new HashSet<>()))
                // Last, and with no '<' left in it, so that nothing in a user's text is taken for part of the page.
                .replace("\"data goes here\"", json.replace("<", "\\u003c"));
    }

    private static String styles() {
        return STYLES.stream().map(name -> resource("styles/" + name + ".css")).collect(Collectors.joining("\n"));
    }

    /** A page opened from a file cannot import modules. So each import is replaced by its module, unless that is in already. */
    private static String script(URI module, Set<URI> included) {
        if (!included.add(module)) {
            return "";
        }
        return IMPORT.matcher(resource(module.getPath()).replaceAll("(?m)^export ", ""))
                .replaceAll(found -> Matcher.quoteReplacement(script(module.resolve(found.group(1)), included)));
    }

    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(PlaygroundPage.class.getResource(name), UTF_8));
    }
}
