package org.sweepbench.results.files;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import org.sweepbench.results.Privacy;

/** All that is known about the older versions of {@code run.json}. Every later release must read every one. */
final class Upgrader {
    private Upgrader() {}

    /** Gives a file the keys and meanings of the latest version. */
    static void bringUpToDate(ObjectNode json) {

        // Each version added lists. A run with no races leaves them to the RaceSorter.
        Stream.of("rounds", "profilers", "ladder", "hotMethods", "ownLayouts", "races")
                .forEach(json::withArrayProperty);
        if (json.path("version").asInt() < 3) {
            String commit = json.path("commit").asText();
            // Only a commit with no changes tells which code ran.
            json.put("id", "").put("build", commit.matches("\\p{XDigit}+") ? commit : "");
            // A JVM flag was recorded whole, though its value could be a password.
            json.put("command", Privacy.shownCommand(json.path("command").asText()));
        }
    }
}
