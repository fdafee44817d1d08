package org.sweepbench.platform.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChildJvmTest {
    /** Ends with the status that it is given, or else never. */
    static final class Child {
        public static void main(String[] args) throws InterruptedException {
            if (args.length > 0) {
                System.exit(Integer.parseInt(args[0]));
            }
            Thread.currentThread().join();
        }
    }

    @Test
    void aChildRunsOnThisClassPath() throws IOException {
        Process child = ChildJvm.command(List.of(), Child.class, List.of("7")).start();
        assertThat(ChildJvm.await(child, Duration.ofMinutes(5))).isTrue();
        assertThat(child.exitValue()).isEqualTo(7);
    }

    @Test
    void aChildThatIsLateIsKilled() throws IOException {
        Process child = ChildJvm.command(List.of(), Child.class, List.of()).start();
        assertThat(ChildJvm.await(child, Duration.ZERO)).isFalse();
        assertThat(child.isAlive()).isFalse();
    }
}
