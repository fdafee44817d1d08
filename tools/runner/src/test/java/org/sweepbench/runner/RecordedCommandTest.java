package org.sweepbench.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedCommandTest {
    @TempDir
    Path folder;

    @Test
    void theRecordedCommandCanBeTypedAgainAndNamesNoFolder() {
        assertThat(RecordedCommand.of(List.of(
                        "compare",
                        "--board",
                        folder.resolve("Zoe's game.mbf").toString(),
                        "--out=" + folder.resolve("run"),
                        "--with",
                        "src/A.java")))
                .isEqualTo("sweepbench compare --board 'Zoe'\\''s game.mbf' --out=run --with src/A.java");
    }

    @Test
    void anotherJvmKeepsNoFolderAndNoSecret() {
        String jdk = Path.of("my jdks", "jdk-25").toAbsolutePath().toString();

        assertThat(RecordedCommand.of(
                        List.of("compare", "--jvm", jdk + " -XX:+UseZGC -Dkey=secret", "--jvm=-Dkey=secret")))
                .isEqualTo("sweepbench compare --jvm 'jdk-25 -XX:+UseZGC -Dkey=hidden' --jvm=-Dkey=hidden");
    }
}
