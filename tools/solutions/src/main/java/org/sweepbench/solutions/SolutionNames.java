package org.sweepbench.solutions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sweepbench.platform.message.Text;

/** What users' solutions are called in a report or a page. */
public final class SolutionNames {
    private SolutionNames() {}

    /** Each solution's name: its file's, or its folder's where two files share a name. */
    public static List<String> of(List<Path> files, List<String> inUse) {
        List<Path> paths =
                files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
        Set<String> taken = new HashSet<>(inUse);
        List<String> labels = new ArrayList<>();
        for (Path file : paths) {
            String name =
                    Text.oneLine(distinctEnd(file, paths).getName(0).toString()).replaceFirst("(?i)(?<=.)\\.java$", "");
            String label = name;
            for (int copy = 2; !taken.add(label); copy++) {
                label = name + " (" + copy + ")";
            }
            labels.add(label);
        }
        return labels;
    }

    /** The shortest end of a path that no other path ends with, such as ann/src/Main.java beside bo/src/Main.java. */
    public static Path distinctEnd(Path file, List<Path> all) {
        for (int from = file.getNameCount() - 1; from >= 0; from--) {
            Path end = file.subpath(from, file.getNameCount());
            if (from == 0 || all.stream().allMatch(other -> other.equals(file) || !other.endsWith(end))) {
                return end;
            }
        }
        return Path.of("");
    }
}
