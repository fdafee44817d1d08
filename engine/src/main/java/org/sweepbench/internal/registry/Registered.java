package org.sweepbench.internal.registry;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sweepbench.strategy.RevealStrategy;

/**
 * A strategy's line in the registry.
 *
 * @param idea what reports and the playground say of it
 * @param frontier what the playground calls the things that wait
 */
public record Registered(String name, RevealStrategy strategy, String idea, String frontier) {
    public static Map<String, RevealStrategy> byName(List<Registered> entries) {
        Map<String, RevealStrategy> byName = new LinkedHashMap<>();
        for (Registered entry : entries) {
            byName.put(entry.name, entry.strategy);
        }
        return byName;
    }
}
