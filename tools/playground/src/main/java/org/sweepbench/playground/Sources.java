package org.sweepbench.playground;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.registry.CoreStrategies;

/** The engine's source, as the build copied it. A file's path is like {@code tuned/Scanline}. */
public final class Sources {
    private static final String ENGINE_PACKAGE = "org.sweepbench.internal.";
    private static final Pattern IMPORT = Pattern.compile("import " + Pattern.quote(ENGINE_PACKAGE) + "([\\w.]+);");
    private static final Pattern CLASS_IN_USE = Pattern.compile("new ([A-Z]\\w+)|\\b([A-Z]\\w+)\\.\\w+\\(");
    private static final Pattern TAKES_THE_OBSERVER = Pattern.compile("Observer observer\\b");

    private Sources() {}

    /** Each strategy's own file. */
    public static Map<String, Listing> byStrategy() {
        Map<String, Listing> files = new LinkedHashMap<>();
        ownPaths().forEach((name, path) -> files.put(name, listing(path)));
        return files;
    }

    /** The other files in which strategies take steps: all those to which they pass the observer. */
    public static List<Listing> shared() {
        List<String> paths = new ArrayList<>(ownPaths().values());
        int own = paths.size();
        for (int i = 0; i < paths.size(); i++) {
            for (String used : usedBy(paths.get(i))) {
                if (!paths.contains(used)
                        && Sources.class.getResource(resourceOf(used)) != null
                        && TAKES_THE_OBSERVER.matcher(text(used)).find()) {
                    paths.add(used);
                }
            }
        }
        return paths.stream().skip(own).map(Sources::listing).toList();
    }

    private static Map<String, String> ownPaths() {
        Map<String, String> paths = new LinkedHashMap<>();
        CoreStrategies.create(DetailObserver.IDLE).forEach((name, strategy) -> {
            String type = strategy.getClass().getNestHost().getName();
            paths.put(name, type.replace(ENGINE_PACKAGE, "").replace('.', '/'));
        });
        return paths;
    }

    /** What a file imports from the engine, and the paths that its other classes would have in its own package. */
    private static List<String> usedBy(String path) {
        String text = text(path);
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        return Stream.concat(
                        IMPORT.matcher(text)
                                .results()
                                .map(found -> found.group(1).replace('.', '/')),
                        CLASS_IN_USE
                                .matcher(text)
                                .results()
                                .map(found -> folder + found.group(found.group(1) == null ? 2 : 1)))
                .distinct()
                .toList();
    }

    private static Listing listing(String path) {
        return Listing.withoutObserver(path.substring(path.lastIndexOf('/') + 1) + ".java", text(path));
    }

    private static String text(String path) {
        return PlaygroundPage.resource(resourceOf(path));
    }

    private static String resourceOf(String path) {
        return "source/" + path + ".java";
    }
}
