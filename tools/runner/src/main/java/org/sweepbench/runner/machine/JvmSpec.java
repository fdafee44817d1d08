package org.sweepbench.runner.machine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.results.Privacy;
import org.sweepbench.results.Task;

/**
 * One {@code --jvm}, as the user wrote it.
 *
 * @param folder a JDK's folder, or empty for the JDK of the run itself
 */
public record JvmSpec(String folder, List<String> flags) {
    /** A folder may hold spaces, so the flags start at the first word that starts with a dash. */
    public static JvmSpec parse(String text) {
        String[] parts = (" " + text.strip()).split("\\s+(?=-)", 2);
        return new JvmSpec(parts[0].strip(), parts.length == 1 ? List.of() : List.of(parts[1].split("\\s+", -1)));
    }

    /** Every JVM of a run, by its name in the results: its own first, and then these, which also take its flags. */
    public static Map<String, Jvm> start(Jvm own, List<JvmSpec> others) throws IOException {
        Map<String, Jvm> byName = new LinkedHashMap<>(Map.of(Task.OWN_JVM, own));
        for (JvmSpec spec : others) {
            BadInputException.require(
                    !spec.toString().isEmpty(), "--jvm takes a JDK's folder, flags, or a folder and then flags");
            Jvm jvm = Jvm.of(
                    spec.folder.isEmpty() ? own.java() : Jvm.javaAt(Path.of(spec.folder)),
                    Stream.concat(own.args().stream(), spec.flags.stream()).toList(),
                    own.jars());
            String name = new JvmSpec(
                            "JDK " + jvm.facts().jdkVersion(),
                            spec.flags.stream().map(Privacy::shownFlag).toList())
                    .toString();
            byName.put(byName.containsKey(name) ? name + " (" + byName.size() + ")" : name, jvm);
        }
        return byName;
    }

    @Override
    public String toString() {
        return (folder + " " + String.join(" ", flags)).strip();
    }
}
