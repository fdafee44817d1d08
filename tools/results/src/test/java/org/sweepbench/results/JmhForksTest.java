package org.sweepbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class JmhForksTest {
    /** The sample was written by JMH itself, for two forks. */
    @Test
    void twoForksPutTogetherScoreAsJmhScoresThem() {
        ObjectNode whole =
                (ObjectNode) JmhFile.readJson(Path.of("src/test/resources/stored/version-1-plain-jmh/jmh.json"))
                        .get(0);
        ObjectNode first = whole.deepCopy();
        ObjectNode second = whole.deepCopy();
        second.findValues("rawData").forEach(forks -> ((ArrayNode) forks).remove(0));
        JmhForks.keep(first, 1);
        JmhForks.keep(second, 1);
        assertThat(first.at("/primaryMetric/score")).isNotEqualTo(whole.at("/primaryMetric/score"));

        JsonNode joined = JmhForks.append(first, second);
        assertThat(joined.equals(
                        (one, other) -> one.asText().equals(other.asText())
                                        || Math.abs(one.asDouble() / other.asDouble() - 1) < 1e-9
                                ? 0
                                : 1,
                        whole))
                .as(joined.toPrettyString())
                .isTrue();
    }
}
