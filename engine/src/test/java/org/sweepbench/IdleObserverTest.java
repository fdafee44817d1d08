package org.sweepbench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sweepbench.internal.fill.DetailObserver;
import org.sweepbench.internal.fill.Observer;
import org.sweepbench.internal.trace.Counters;

/** The observer's calls are free only while nothing overrides them, so no use of the library may load a class that does. */
class IdleObserverTest {
    private static final Path CLASSES = Path.of("target/classes");

    @Test
    void onlyCountersOverridesAHookAndNothingInTheEngineUsesIt() throws IOException, ClassNotFoundException {
        try (Stream<Path> files = Files.walk(CLASSES.resolve("org"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = CLASSES.relativize(file).toString().replaceAll("[/\\\\]", ".");
                Class<?> type = Class.forName(name.replace(".class", ""));
                if (type != Counters.class) {
                    assertThat(type.getSuperclass()).as(name).isNotEqualTo(DetailObserver.class);
                    assertThat(type.getSuperclass() == Observer.class).as(name).isEqualTo(type == DetailObserver.class);
                    assertThat(Files.readString(file, ISO_8859_1)).as(name).doesNotContain("trace/Counters");
                }
            }
        }
    }
}
