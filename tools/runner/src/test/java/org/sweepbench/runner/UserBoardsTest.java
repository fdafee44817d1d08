package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepbench.boards.files.BoardReader;
import org.sweepbench.boards.parse.ReadOptions;
import org.sweepbench.platform.files.OutputFiles;
import org.sweepbench.results.Benchmark;
import org.sweepbench.results.Task;
import org.sweepbench.runner.forks.RunBoards;
import org.sweepbench.runner.plan.OwnBoard;
import org.sweepbench.runner.turns.BoardFiles;

class UserBoardsTest {
    @TempDir
    Path folder;

    @TempDir
    Path scratch;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void eachFileHasANameOfItsOwnAndItsOwnBoard() throws IOException {
        write("a/page.txt", "[[0,1,1]]");
        write("b/page.txt", "[[0,0,1]]");
        write("b/spiral", "[[0,0,0]]");

        List<OwnBoard> saved = save("b", "a/page.txt", "b/../a/page.txt");

        assertThat(saved).map(OwnBoard::shape).containsExactly("a/page.txt", "b/page.txt", "spiral (2)");
        assertThat(saved)
                .map(board -> new BoardFiles(scratch.toFile(), 1)
                        .load(new Task(Benchmark.LARGE_CLICK, board.shape(), board.size()))
                        .get(0)
                        .opens())
                .containsExactly(1L, 2L, 3L);
    }

    @Test
    void whatIsNoBoardIsLeftOutOfAFolder() throws IOException {
        write("a/one.txt", "[[0]]");
        Stream.of(
                        "LICENSE",
                        "README.md",
                        ".DS_Store",
                        "._one.png",
                        "Thumbs.db",
                        "one.map.scen",
                        "notes.txt",
                        "old/two.txt")
                .forEach(name -> write("a/" + name, "some words"));

        assertThat(save("a")).map(OwnBoard::shape).containsExactly("one.txt");
        assertThat(warnings)
                .satisfiesExactly(
                        first -> assertThat(first).contains("left out", "notes.txt"),
                        second -> assertThat(second).contains("left out", "old: is a folder"));
        assertThatThrownBy(() -> save("a", "a/notes.txt")).hasMessageContaining("notes.txt");
        assertThatThrownBy(() -> save("a", "a/old")).hasMessageEndingWith("old: holds no board");
    }

    @Test
    void aDamagedBoardOrAnEmptyFolderIsRefused() throws IOException {
        write("a/one.txt", "[[0]]");
        write("a/two.map", "type octile\nheight 2\nwidth 1\nmap\n.");
        Files.createDirectory(folder.resolve("empty"));

        assertThatThrownBy(() -> save("a")).hasMessageContaining("two.map: line 5");
        assertThatThrownBy(() -> save("a/one.txt", "empty")).hasMessageEndingWith("empty: holds no board");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0/0,O     | two.txt: line 2, cell 2
            0,0/0       | two.txt: line 2
            [[0,0],[0,0 | two.txt: line 1
            -1,1        | two.txt: has no hidden zero
            """)
    void aFileThatLooksLikeABoardIsNeverLeftOut(String lines, String fault) {
        write("a/one.txt", "[[0]]");
        write("a/two.txt", lines.replace('/', '\n'));
        assertThatThrownBy(() -> save("a")).hasMessageContaining(fault);
    }

    /** Resuming, merging and a baseline all go by this. */
    @Test
    void aCollectionIsKnownByItsNamesAndCellsInAnyOrder() throws IOException {
        write("a/one.txt", "[[0,1]]");
        write("a/two.txt", "[[1,0]]");
        List<OwnBoard> before = save("a");

        assertThat(save("a/two.txt", "a/one.txt"))
                .map(OwnBoard::identity)
                .isEqualTo(before.stream().map(OwnBoard::identity).toList());
        write("a/two.txt", "[[0,0]]");
        assertThat(save("a").get(1).identity()).isNotEqualTo(before.get(1).identity());
    }

    @Test
    void aLoneFileKeepsTheShapeAndIdentityOfStoredRuns() throws IOException {
        write("one.txt", "[[0,1],[1,0]]");
        OwnBoard lone = save("one.txt").get(0);

        assertThat(List.of(lone.name(), lone.shape())).containsExactly("one.txt", "board");
        assertThat(lone.identity()).containsExactly(Preparation.hash("[0, 1]"), Preparation.hash("[1, 0]"));
    }

    private void write(String name, String text) {
        OutputFiles.write(folder.resolve(name), text);
    }

    private List<OwnBoard> save(String... given) throws IOException {
        ReadOptions detect = new ReadOptions(null, null, ReadOptions.ONLY, false);
        return new UserBoards(
                        Stream.of(given)
                                .map(name -> folder.resolve(name).toString())
                                .toList(),
                        file -> BoardReader.read(file, InputStream.nullInputStream(), detect)
                                .get(0))
                .saveTo(new RunBoards(scratch, 1), warnings::add);
    }
}
