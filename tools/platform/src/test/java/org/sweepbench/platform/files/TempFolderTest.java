package org.sweepbench.platform.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TempFolderTest {
    @Test
    void itGoesWithAllThatIsInIt() throws IOException {
        Path path;
        try (TempFolder folder = new TempFolder()) {
            path = folder.path();
            Files.writeString(Files.createDirectory(path.resolve("classes")).resolve("A.class"), "");
        }
        assertThat(path).doesNotExist();
    }

    @Test
    void aFailureNamesTheFolderTheCauseAndTheRemedy() {
        assertThat(TempFolder.cannotBeWritten(new AccessDeniedException("sweepbench-1")))
                .hasMessageContainingAll(
                        System.getProperty("java.io.tmpdir"), "permission denied", "-Djava.io.tmpdir=");
    }
}
