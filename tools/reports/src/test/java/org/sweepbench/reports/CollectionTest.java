package org.sweepbench.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
    void filesOfAnySizesShareOneMean() throws IOException {
        assertThat(terminalText(pageAndMap()))
                .contains("One click, 2 boards from files", "adaptive is 4.00x (4.00-4.00) as fast as the fastest peer");
        assertThat(markdown())
                .contains("one click, open.png 3000×3000", "A small board (city.map)")
                .doesNotContain("Other boards", "**open**");
    }

    @Test
    void leptonicaIsTakenAtItsBestOnEachBoard() throws IOException {
        assertThat(report(pageAndMap()))
                .contains("| adaptive against Leptonica's faster fill | 4.00× (4.00–4.00) | 2.00× (2.00–2.00) | 8.00×")
                .doesNotContain("adaptive against leptonica-");
    }

    @Test
    void oneOfLeptonicasFillsAloneIsNotCalledTheFaster() throws IOException {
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
        assertThat(terminalText(file("many.json", results)))
                .contains("9 boards from files")
                .doesNotContain(".tif");
        assertThat(folder.resolve("out/charts/shapes.svg")).content().contains("1: a-scan", "9: a-scan");
    }
}
