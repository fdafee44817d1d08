package org.sweepbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Under a name that the user did not choose, {@code playground} replaces only what it wrote. */
class PlaygroundFilesTest {
    @TempDir
    Path folder;

    @Test
    void picturesReplaceOnlyEarlierPictures() throws IOException {
        Path picture = Files.writeString(folder.resolve("scanline.svg"), "<svg>mine</svg>");
        Ran.run("playground", "--pictures", folder).assertRefused("scanline.svg", "not written by Sweepbench");
        assertThat(picture).hasContent("<svg>mine</svg>");
        assertThat(folder.toFile().list()).containsExactly("scanline.svg");

        Files.delete(picture);
        Ran.run("playground", "--pictures", folder);
        assertThat(Ran.run("playground", "--pictures", folder).err()).startsWith("wrote");
    }

    @Test
    void theDefaultPageReplacesOnlyAnEarlierPage() throws Exception {
        Path page = Files.writeString(folder.resolve("playground.html"), "<p>mine</p>");
        ProcessBuilder tool = Ran.process(List.of(), "playground").directory(folder.toFile());
        Ran.finish(tool.start()).assertRefused("playground.html", "--out");
        assertThat(page).hasContent("<p>mine</p>");

        Ran.run("playground", "--out", page);
        assertThat(Ran.finish(tool.start()).err()).startsWith("wrote");
    }
}
