package org.sweepbench.runner.forks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProfilersTest {
    @Test
    void aProfileKeepsNoFlagFromTheCommandOrTheEnvironment() {
        String output = """
           # VM invoker: /opt/jdk/bin/java
           # VM options: -Dtoken=sesame
           Picked up JAVA_TOOL_OPTIONS: -Dhttps.proxyPassword=hunter2
           NOTE: Picked up JDK_JAVA_OPTIONS: -Dkey=secret
           Stack profiler:
           """;

        assertThat(Profilers.shareable(output).lines()).containsExactly("# VM invoker: java", "Stack profiler:");
    }
}
