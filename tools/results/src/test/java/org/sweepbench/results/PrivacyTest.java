package org.sweepbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivacyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Xmx2g                                        | -Xmx2g
            -XX:+UseParallelGC                            | -XX:+UseParallelGC
            -XX:MaxRAMPercentage=12.5                     | -XX:MaxRAMPercentage=12.5
            -Xlog:gc*:file=gc-%p.log                      | -Xlog:gc*:file=gc-%p.log
            --add-opens=java.base/java.lang=ALL-UNNAMED   | --add-opens=java.base/java.lang=ALL-UNNAMED
            -Dverbose                                     | -Dverbose
            -Dhttps.proxyPassword=hunter2                 | -Dhttps.proxyPassword=hidden
            -Dtoken=a=b:c                                 | -Dtoken=hidden
            -Xlog:gc:file=/home/zoe/gc.log:time           | -Xlog:gc:file=hidden
            -XX:HeapDumpPath=/home/zoe                    | -XX:HeapDumpPath=hidden
            -XX:HeapDumpPath=C:\\Users\\zoe               | -XX:HeapDumpPath=C:hidden
            -XX:OnError=notify                            | -XX:OnError=hidden
            -javaagent:/home/zoe/agent.jar=key=1          | -javaagent:hidden
            -agentlib:jdwp=address=10.0.0.1               | -agentlib:hidden
            @/home/zoe/flags                              | hidden
            """)
    void onlyWhatTunesTheJvmKeepsItsValue(String flag, String shown) {
        assertThat(Privacy.shownFlag(flag)).isEqualTo(shown);
        assertThat(Privacy.shownFlag(shown)).isEqualTo(shown);
    }

    @Test
    void aRecordedFlagKeepsItsFingerprintWhenItIsShown() {
        String recorded = Privacy.recordedFlag("-Dkey=hunter2", secret -> secret.equals("hunter2") ? "0123abcd" : "");

        assertThat(recorded).isEqualTo("-Dkey=hidden-0123abcd").isEqualTo(Privacy.shownFlag(recorded));
    }

    @Test
    void anEarlierReleasesCommandIsCutToo() {
        assertThat(
                        Privacy.shownCommand(
                                "sweepbench compare --jvm-arg=-Da=1 --jvm-arg -Xmx1g '--jvm-arg=-Db=x y' --jvm-arg '-Dc=x y' --forks 2"))
                .isEqualTo(
                        "sweepbench compare --jvm-arg=-Da=hidden --jvm-arg -Xmx1g --jvm-arg=-Db=hidden --jvm-arg=-Dc=hidden --forks 2");
    }

    @Test
    void aMessageNamesNoFolder() {
        assertThat(Privacy.withoutFolders(
                        "no /home/zoe/lib/cv.so, nor C:\\Users\\zoe\\cv.dll; 3 ns/op in java.base/java.lang"))
                .isEqualTo("no cv.so, nor cv.dll; 3 ns/op in java.base/java.lang");
    }
}
