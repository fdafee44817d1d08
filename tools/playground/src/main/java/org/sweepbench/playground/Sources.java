package org.sweepbench.playground;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;

/** The engine's source, as the build copied it. */
public final class Sources {
    private static final String ENGINE_PACKAGE = "org.sweepbench.internal.";
    // The other files in which strategies take steps.
    private static final List<String> SHARED = List.of(
            "tuned/FirstCells",
            "textbook/DisjointSets",
            "tuned/WindowFill",
            "spans/SpanFill",
            "bits/SeedQueue",
            "bits/TileFill",
            "bits/TileSweep",
            "bits/Chunk");

    private Sources() {}

    /** Each strategy's own file. */
    public static Map<String, Listing> byStrategy() {
        Map<String, Listing> files = new LinkedHashMap<>();
        CoreStrategies.create(DetailObserver.IDLE).forEach((name, strategy) -> {
            String type = strategy.getClass().getNestHost().getName();
            files.put(name, read(type.replace(ENGINE_PACKAGE, "").replace('.', '/')));
        });
        return files;
    }

    /** The files in which a step is looked for when it is not in the strategy's own. */
    public static List<Listing> shared() {
        return SHARED.stream().map(Sources::read).toList();
    }

    private static Listing read(String path) {
        return Listing.withoutObserver(
                path.substring(path.lastIndexOf('/') + 1) + ".java",
                PlaygroundPage.resource("source/" + path + ".java"));
    }
}
