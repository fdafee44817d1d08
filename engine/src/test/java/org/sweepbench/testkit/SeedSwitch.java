package org.sweepbench.testkit;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Each property's seed is pinned, so that a build always tries the same boards. {@code -Dsweepbench.seed=fresh} gives
 * each a new seed and prints it, and {@code -Dsweepbench.seed=N} tries a printed seed again.
 */
public final class SeedSwitch implements AroundPropertyHook {
    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        String asked = System.getProperty("sweepbench.seed");
        if (asked != null) {
            long seed = asked.equals("fresh") ? new Random().nextLong() : Long.parseLong(asked);
            context.attributes().setSeed(Long.toString(seed));
            // Surefire needs the class that runs a property, and the class that declares it if that is another.
            String classes = Stream.of(
                            context.containerClass(), context.targetMethod().getDeclaringClass())
                    .distinct()
                    .map(Class::getSimpleName)
                    .collect(Collectors.joining(","));
            System.out.printf(
                    "-Dtest=%s#%s -Dsweepbench.seed=%s%n",
                    classes, context.targetMethod().getName(), seed);
        }
        return property.execute();
    }
}
