package org.sweepbench.marking.marks;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sweepbench.solutions.SolutionNames;

/**
 * Takes this machine's folders out of text that other people will read, such as a student's results.
 *
 * <p>An absolute path that the user gave keeps its last name, and as many more as tell it from the others. A path below
 * it keeps the rest too, so {@code /home/kim/class/ann/Main.java} becomes {@code class/ann/Main.java}.
 */
public final class PathCutter {
    private final Map<String, String> shortForms = new LinkedHashMap<>();
    private final Pattern known;

    /** {@code given} holds the inputs and the entries of the class path. */
    public PathCutter(List<Path> given) {
        List<Path> absolute = given.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .distinct()
                .toList();
        for (Path path : given) {
            Path normal = path.toAbsolutePath().normalize();
            String end = SolutionNames.distinctEnd(normal, absolute).toString();
            shortForms.put(path.toAbsolutePath().toString(), end);
            shortForms.put(normal.toString(), end);
        }
        // A helper is found beside an input, and named by its absolute path.
        absolute.stream()
                .map(Path::getParent)
                .filter(folder -> folder != null && folder.getNameCount() > 0)
                .forEach(folder -> shortForms.putIfAbsent(folder + File.separator, ""));
        known = Pattern.compile(shortForms.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|", "(?<![\\w.])(?:", ")")));
    }

    String cut(String text) {
        return known.matcher(text)
                .replaceAll(path -> Matcher.quoteReplacement(shortForms.getOrDefault(path.group(), "")));
    }
}
