package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command harms a user's file, and one that cannot be read is refused with its true cause. */
class UsersFilesTest {
    private static final String BOARD = "0,1,-1\n";

    @TempDir
    Path folder;

    /** IN is the input, and OUT another way to write it or its folder. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b.csv         | reveal IN --click 0,0 --png OUT/b.csv",
                "b.csv         | playground --board IN --out OUT/b.csv",
                "S.java        | playground --with IN --out OUT/S.java",
                "bfs-deque.svg | playground --board IN --pictures OUT",
                "results.csv   | compare --board IN --out OUT",
                "jmh.json      | compare --board IN --out OUT",
                "results.csv   | report IN --out OUT",
                "S.txt         | check IN --junit-xml OUT/S.txt",
                "S.java        | check OUT --gradescope IN"
            })
    void anOutputThatIsAnInputIsRefused(String name, String command) throws IOException {
        Path input =
                Files.writeString(Files.createDirectory(folder.resolve("real")).resolve(name), BOARD);
        Path link = anotherWayTo(input.getParent());
        Ran.run(Stream.of(command.split(" ", -1))
                        .map(word -> word.equals("IN") ? input : word.replace("OUT", link.toString()))
                        .toArray())
                .assertRefused("is also the input");
        assertThat(input).hasContent(BOARD);
    }

    @Test
    void aReadOnlyFileIsNotReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), "old");
        assertThat(file.toFile().setReadOnly()).isTrue();

        Ran.run("generate", "beginner", "--out", file).assertRefused("read-only");
        assertThat(file).hasContent("old");
        file.toFile().setWritable(true); // or Windows would not delete it
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no POSIX permissions")
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), "old");

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Ran.run("generate", "beginner", "--out", file);
        assertThat(file).content().startsWith("[[");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    void aFileTooLargeForTheHeapSaysWhatToSetAndDoesNotStopStats() throws Exception {
        Path large = Files.writeString(folder.resolve("large.txt"), (".".repeat(2100) + "\n").repeat(2100));
        Ran ran = Ran.finish(Ran.process(
                        List.of("-Xmx16m", "-XX:+UseSerialGC"),
                        "stats",
                        large,
                        Files.writeString(folder.resolve("small.csv"), BOARD))
                .start());
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.err()).hasLineCount(1).contains("large.txt: a heap of", "-Xmx2g");
        assertThat(ran.out()).contains("small.csv");
    }

    /** The shell writes the name's bytes, whatever this JVM's own locale is. macOS has UTF-8 names in every locale. */
    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"stats", "check"})
    void theLocaleIsNamedWhereItIsTheCause(String command) throws Exception {
        ProcessBuilder tool = Ran.process(List.of(), command);
        tool.command().addAll(0, List.of("sh", "-c", "exec \"$@\" \"$(printf 'pl\\303\\244tze.txt')\"", "sh"));
        tool.environment().put("LC_ALL", "C");
        Ran.finish(tool.start()).assertRefused("locale", "LC_ALL=C.UTF-8");
    }

    /** A link, or a detour on Windows, where making a link takes a privilege. */
    private static Path anotherWayTo(Path real) throws IOException {
        return OS.WINDOWS.isCurrentOs()
                ? real.resolve("..").resolve(real.getFileName())
                : Files.createSymbolicLink(real.resolveSibling("link"), real);
    }
}
