package org.sweepbench.playground;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.registry.CoreStrategies;

/** The engine's source, as the build copied it. */
public final class Sources {
    private static final String ENGINE_PACKAGE = "org.sweepbench.internal.";
    // Where the tuned strategies take their steps.
    private static final List<String> SHARED = List.of(
            "tuned/FirstCells",
            "tuned/WindowFill",
            "spans/SpanFill",
            "bits/SeedQueue",
            "bits/TileFill",
            "bits/DenseSweep",
            "bits/TileSweep",
            "bits/Chunk");

    /** A source file. */
    public record File(String name, String text) {}

    private Sources() {}

    /** Each strategy's own file. */
    public static Map<String, File> byStrategy() {
        Map<String, File> files = new LinkedHashMap<>();
        CoreStrategies.create(Observer.IDLE)
                .forEach((name, strategy) -> files.put(
                        name,
                        read(strategy.getClass()
                                .getNestHost()
                                .getName()
                                .replace(ENGINE_PACKAGE, "")
                                .replace('.', '/'))));
        return files;
    }

    /** The files in which a step is looked for when it is not in the strategy's own. */
    public static List<File> shared() {
        return SHARED.stream().map(Sources::read).toList();
    }

    private static File read(String path) {
        return new File(
                path.substring(path.lastIndexOf('/') + 1) + ".java",
                PlaygroundPage.resource("source/" + path + ".java"));
    }
}
