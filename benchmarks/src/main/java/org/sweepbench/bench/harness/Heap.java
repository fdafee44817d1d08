package org.sweepbench.bench.harness;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;

/** A measured JVM's heap and its collectors. */
public final class Heap {
    // ZGC and Shenandoah also list their cycles, most of which run beside the program and do not stop it.
    private static final List<GarbageCollectorMXBean> PAUSES = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toList();
    private static final String SHRINK_ABOVE = "MaxHeapFreeRatio";

    private Heap() {}

    /**
     * Moves the boards to the old generation, so that no click pays for copying them. The collection is kept from shrinking
     * the heap, which would then spend seconds growing back.
     */
    public static void tenure() {
        Optional<String> usual = setShrinking("100");
        System.gc();
        usual.ifPresent(Heap::setShrinking);
    }

    /** Returns the value that the option had, or nothing on a JVM that lacks it, such as OpenJ9. */
    private static Optional<String> setShrinking(String percent) {
        try {
            return Optional.ofNullable(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class))
                    .map(hotSpot -> {
                        String before = hotSpot.getVMOption(SHRINK_ABOVE).getValue();
                        hotSpot.setVMOption(SHRINK_ABOVE, percent);
                        return before;
                    });
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** How often a collector has stopped this JVM. */
    public static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : PAUSES) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    /** For how long in all. */
    public static long pauseMillis() {
        long millis = 0;
        for (GarbageCollectorMXBean collector : PAUSES) {
            millis += collector.getCollectionTime();
        }
        return millis;
    }
}
