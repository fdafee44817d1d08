package org.sweepbench.platform.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepbench.platform.message.BadInputException;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsLeavesTheEarlierFileAndNoDraft() throws IOException {
        Path file = folder.resolve("new/marks.csv");
        OutputFiles.write(file, "earlier");
        assertThatThrownBy(() -> OutputFiles.write(file, out -> {
                    out.write('x');
                    throw new IOException("the disk is full");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("marks.csv", "the disk is full");
        assertThat(file).hasContent("earlier");
        assertThat(file.getParent().toFile().list()).containsExactly("marks.csv");
    }

    @Test
    void anInputIsKnownByAnyPathToIt() throws IOException {
        Path input =
                Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("board.txt"), "0");
        assertThatThrownBy(() -> OutputFiles.check(List.of(folder.resolve("a/../a/board.txt")), List.of(input)))
                .hasMessageContaining("is also the input");
        assertThatThrownBy(() -> OutputFiles.check(List.of(folder), List.of())).hasMessageContaining("is a folder");
    }

    @Test
    void onlyAFileOfOursMayBeInTheWay() throws IOException {
        Path theirs = Files.writeString(folder.resolve("theirs"), "");
        Path ours = Files.writeString(folder.resolve("ours"), "");
        assertThatThrownBy(
                        () -> OutputFiles.checkOurs(Stream.of(folder.resolve("absent"), ours, theirs), List.of(ours)))
                .hasMessageStartingWith(theirs.toString());
    }

    @Test
    void anEmptiedFileGoesUnlessItWasWrittenAgain() throws IOException {
        List<Path> files = List.of(
                Files.writeString(folder.resolve("stale"), "earlier"),
                Files.writeString(folder.resolve("fresh"), "earlier"),
                folder.resolve("absent"));
        files.forEach(OutputFiles::empty);
        OutputFiles.write(folder.resolve("fresh"), "later");
        files.forEach(OutputFiles::deleteIfEmpty);
        assertThat(folder.toFile().list()).containsExactly("fresh");
        assertThat(folder.resolve("fresh")).hasContent("later");
    }
}
