package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reports of a user's boards, each of its own size. */
class CollectionTest extends MadeUpResults {
    private Path pageAndMap() {
        return file(
                "two.json",
                result("adaptive", "open.png", 3000, 1, 1),
                result("adaptive", "city.map", 512, 1, 1),
                result("leptonica-seedfill", "open.png", 3000, 2, 2),
                result("leptonica-seedfill", "city.map", 512, 500, 500),
                result("leptonica-stackfill", "open.png", 3000, 30, 30),
                result("leptonica-stackfill", "city.map", 512, 8, 8));
    }

    @Test
    void filesOfAnySizesShareOneMean() {
        assertThat(terminalText(pageAndMap()))
                .contains(
                        "One click, 2 boards from files",
                        "adaptive is 4.0 times faster than each board's fastest peer");
        assertThat(markdown())
                .contains("**open.png**: a 3000×3000 board", "A small board (city.map)")
                .doesNotContain("Other boards", "**open**");
    }

    /** As in a full run. */
    @Test
    void filesAndALargerSizeBesideTheMainRaceEachGetASectionAndNoSweep() {
        List<Object> results = new ArrayList<>();
        for (String shape : List.of("open", "sparse")) {
            List.of("bfs-deque", "adaptive", "floor").forEach(name -> results.add(result(name, shape, 64, 8, 8)));
            results.addAll(List.of(result("adaptive", shape, 640, 6, 6), result("floor", shape, 640, 3, 3)));
            results.addAll(List.of(
                    result("adaptive", shape + ".png", 9, 1, 1), result("imagej-fill8", shape + ".png", 9, 5, 5)));
        }

        assertThat(report(file("full.json", results.toArray())))
                .containsSubsequence("## One click, 2 shapes at 640×640", "| adaptive against floor | 0.500×")
                .containsSubsequence("## One click, 2 boards from files", "| adaptive against the fastest peer | 5.00×")
                .doesNotContain("Other boards", "Time against size");
    }

    @Test
    void leptonicaIsTakenAtItsBestOnEachBoard() {
        assertThat(report(pageAndMap()))
                .contains("| adaptive against Leptonica's faster fill | 4.00× (4.00–4.00) | 2.00× (2.00–2.00) | 8.00×")
                .doesNotContain("adaptive against leptonica-");
    }

    @Test
    void oneOfLeptonicasFillsAloneIsNotCalledTheFaster() {
        assertThat(report(file(
                        "one.json",
                        result("adaptive", "open", 64, 1, 1),
                        result("leptonica-seedfill", "open", 64, 2, 2))))
                .contains("adaptive against leptonica-seedfill")
                .doesNotContain("faster fill");
    }

    @Test
    void manyFilesWithLongNamesFitATerminalAndKeepTheirOwnPanels() {
        Object[] results = IntStream.range(0, 9)
                .mapToObj(page ->
                        result("adaptive", "a-scan-of-the-book-page-" + page + "-in-black-and-white.tif", 64, 1, 1))
                .toArray();
        assertThat(draft(null, null, file("many.json", results)).text())
                .contains("9 boards from files")
                .doesNotContain(".tif");
        assertThat(chart("shapes")).contains("1: a-scan", "9: a-scan");
    }
}
