package org.sweepbench.runner.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SameCoreTest {
    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessHasOneCoreWhileItWakesAndAllOfThemAfterwards() throws IOException {
        Process sleeper = new ProcessBuilder("sleep", "60").start();
        try {
            String before = coresOf(sleeper);
            List<String> whileWaking = new ArrayList<>();
            new SameCore(1).wake(List.of(sleeper.toHandle()), () -> whileWaking.add(coresOf(sleeper)));
            assertThat(whileWaking).singleElement().asString().matches("\\d+");
            assertThat(coresOf(sleeper)).isEqualTo(before);
        } finally {
            sleeper.destroyForcibly();
        }
    }

    private static String coresOf(Process process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/status"))
                    .replaceAll("(?s).*Cpus_allowed_list:\\s*(\\S+).*", "$1");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
