package org.sweepbench.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.marking.marks.Gradescope;
import org.sweepbench.marking.marks.JunitXml;
import org.sweepbench.marking.marks.Mark;
import org.sweepbench.marking.marks.PathCutter;

/** The files that students and CI servers read do not say where the work lay. */
class SharedMarksTest {
    @TempDir
    Path folder;

    @Test
    void aPathKeepsOnlyWhatTellsItFromTheOthers() throws Exception {
        Path first = uncompilable(Path.of("private-home", "draft", "Mine.java"));
        Path second = uncompilable(Path.of("private-home", "final", "Mine.java"));
        assertThat(marksOf(first, second))
                .allSatisfy(marks -> assertThat(marks)
                        .contains("draft/Mine.java", "final/Mine.java")
                        .doesNotContain("private-home"));
    }

    @Test
    void aFileInAFolderIsNamedFromThatFolder() throws Exception {
        uncompilable(Path.of("private-home", "work", "src", "Mine.java"));
        assertThat(marksOf(folder.resolve("private-home/./work"), folder.resolve("private-home/missing.zip")))
                .allSatisfy(marks -> assertThat(marks)
                        .contains("work/src/Mine.java", "missing.zip")
                        .doesNotContain("private-home"));
    }

    private Path uncompilable(Path name) throws Exception {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(
                file, "class Mine { int[][] click(int[][] field, int row, int col) { return nothing; } }");
    }

    private List<String> marksOf(Path first, Path second) throws Exception {
        List<Path> inputs = List.of(first, second);
        Gradescope gradescope = new Gradescope(new PathCutter(inputs), null);
        JunitXml junit = new JunitXml(new PathCutter(inputs));
        Marking.of(inputs, null, ((Consumer<Mark>) gradescope::add).andThen(junit::add));
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        junit.writeTo(xml);
        // Windows has backslashes in its paths, and JSON doubles them.
        return List.of(
                gradescope.json().orElseThrow().replace("\\\\", "/"),
                xml.toString(UTF_8).replace('\\', '/'));
    }
}
