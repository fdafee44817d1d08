package org.sweepbench.playground;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;

/** The engine's source, as the build copied it. A file's path is like {@code tuned/Scanline.java}. */
public final class Sources {
    private static final String ENGINE_PACKAGE = "org.sweepbench.internal.";
    // CallTracking leaves the path of each file that it tracks in the compiled engine, as a string.
    private static final Pattern TRACKED_FILE = Pattern.compile("\"(\\w+/\\w+\\.java)\"");

    private Sources() {}

    /** Each strategy's own file. */
    public static Map<String, Listing> byStrategy() {
        Map<String, Listing> files = new LinkedHashMap<>();
        ownPaths().forEach((name, path) -> files.put(name, listing(path)));
        return files;
    }

    /** The other files in which strategies take steps: those of the page's engine that take the observer. */
    public static List<Listing> shared() {
        Collection<String> own = ownPaths().values();
        return TRACKED_FILE
                .matcher(PlaygroundPage.resource("engine.js"))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .filter(path -> !own.contains(path) && text(path).contains("Observer observer"))
                .sorted()
                .map(Sources::listing)
                .toList();
    }

    private static Map<String, String> ownPaths() {
        Map<String, String> paths = new LinkedHashMap<>();
        CoreStrategies.create(DetailObserver.IDLE).forEach((name, strategy) -> {
            String type = strategy.getClass().getNestHost().getName();
            paths.put(name, type.replace(ENGINE_PACKAGE, "").replace('.', '/') + ".java");
        });
        return paths;
    }

    private static Listing listing(String path) {
        return Listing.withoutObserver(path.substring(path.lastIndexOf('/') + 1), text(path));
    }

    private static String text(String path) {
        return PlaygroundPage.resource("source/" + path);
    }
}
