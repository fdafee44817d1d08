package org.sweepbench.bench.harness;

import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The most heap that a repeatable click has in use at once, beyond what was in use before it.
 *
 * <p>A collection tells exactly what is in use, and one happens when an allocation does not fit in <em>eden</em>, the space
 * for new objects. So eden is first filled with garbage until it has room for only N bytes, and the click is then stopped at
 * its N-th byte. What survives there, plus the part of the new object that did fit, is the heap in use at that byte. No
 * second thread has to catch the moment, so a busy machine changes nothing.
 *
 * <p>The click is repeated with other values of N. Over a stretch of bytes, the heap in use can grow by no more than the
 * stretch is long. The stretch that could hide the highest peak is halved next, until none could hide a higher one.
 */
public final class HeapPeak {
    private static final String EDEN = "Eden Space";
    private static final String TENURED = "Tenured Gen";
    private static final List<String> POOLS = List.of(EDEN, "Survivor Space", TENURED);
    private static final String YOUNG_COLLECTOR = "Copy";
    private static final int GRAIN = 2 << 10; // a thread takes eden in pieces of this size
    private static final double CLOSE_ENOUGH = 1.01;
    // Short-lived objects make every stretch look promising. Their heap changes slowly, so a sample of it will do.
    private static final int MOST_CLICKS = 32;
    private static final int LARGEST_FILLER = 1 << 30;

    /** Keeps the compiler from leaving out an array that nothing reads. */
    private static volatile @Nullable Object escaped;

    /** Some of the bytes that a click allocates, and the heap in use at the first of them. */
    private record Stretch(long from, long to, long inUseAtStart) {
        long mostInUse() {
            return inUseAtStart + to - from;
        }
    }

    private HeapPeak() {}

    /** The flags of a JVM in which to measure clicks that allocate up to so much, as far as the machine has the memory. */
    public static List<String> flagsFor(long garbageBytes) {
        long memory = ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                .getTotalMemorySize();
        long youngMegabytes = 8 + (Math.min(garbageBytes, memory / 8) >> 20) * 3 / 2;
        return List.of(
                "-XX:+IgnoreUnrecognizedVMOptions", // so that any JVM starts, and can say what it lacks
                "-XX:+UseSerialGC",
                "-Xmn" + youngMegabytes + "m",
                "-Xms" + (2 * youngMegabytes + 64) + "m",
                "-XX:MaxRAMPercentage=50",
                "-Xbatch", // code is compiled at the same call in every run
                "-XX:TLABSize=" + GRAIN,
                "-XX:-ResizeTLAB",
                "-XX:MarkSweepAlwaysCompactCount=1"); // or a full collection may leave garbage in place
    }

    /**
     * Measures a click, which {@code restore} makes ready each time.
     *
     * @throws UnsupportedOperationException with the cause, if this JVM cannot tell
     */
    public static long of(Runnable restore, Runnable click) {
        long allocated = allocatedBy(restore, click);
        long peak = inUseAt(allocated - 2 * GRAIN, restore, click);
        Queue<Stretch> stretches =
                new PriorityQueue<>(Comparator.comparingLong(Stretch::mostInUse).reversed());
        stretches.add(new Stretch(0, allocated, 0));
        for (int clicks = 0;
                clicks < MOST_CLICKS
                        && (double) stretches.element().mostInUse() > CLOSE_ENOUGH * (double) peak + 3 * GRAIN;
                clicks++) {
            Stretch stretch = stretches.remove();
            long middle = (stretch.from() + stretch.to()) / 2;
            long inUse = inUseAt(middle, restore, click);
            peak = Math.max(peak, inUse);
            stretches.add(new Stretch(stretch.from(), middle, stretch.inUseAtStart()));
            stretches.add(new Stretch(middle, stretch.to(), inUse));
        }
        return peak;
    }

    /** Measures an array that doubles twice, of which the last two sizes are in use at once. Throws as {@link #of} does. */
    public static void requireThatItIsTrue() {
        int first = 256 << 10;
        long found = of(() -> escaped = null, () -> {
            escaped = new byte[first];
            escaped = new byte[2 * first];
            escaped = new byte[4 * first];
        });
        escaped = null;
        if (Math.abs((double) found / (6 * first) - 1) > 0.03) {
            throw new UnsupportedOperationException(
                    "this JVM's collector shows " + found + " bytes for a known peak of " + 6 * first);
        }
    }

    /** The heap in use, with no garbage. */
    public static long inUse() {
        System.gc();
        return POOLS.stream()
                .mapToLong(name -> pool(name).getCollectionUsage().getUsed())
                .sum();
    }

    private static long allocatedBy(Runnable restore, Runnable click) {
        MemoryPoolMXBean eden = pool(EDEN);
        restore.run();
        System.gc();
        long collections = Heap.collections();
        long outsideEden = pool(TENURED).getUsage().getUsed();
        long before = eden.getUsage().getUsed();
        click.run();
        MemoryUsage after = eden.getUsage();
        if (Heap.collections() != collections || pool(TENURED).getUsage().getUsed() != outsideEden) {
            throw new UnsupportedOperationException("a click allocates more than the " + (after.getCommitted() >> 20)
                    + " MiB that there is room to follow");
        }
        return after.getUsed() - before;
    }

    private static long inUseAt(long bytesAllocated, Runnable restore, Runnable click) {
        if (bytesAllocated <= 0) {
            return 0;
        }
        GarbageCollectorMXBean collector = ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class).stream()
                .filter(bean -> bean.getName().equals(YOUNG_COLLECTOR))
                .findAny()
                .orElseThrow(HeapPeak::noSerialCollector);
        MemoryPoolMXBean eden = pool(EDEN);
        restore.run();
        long before = inUse();
        long collections = collector.getCollectionCount();
        MemoryUsage empty = eden.getUsage();
        for (long left = empty.getCommitted() - empty.getUsed() - bytesAllocated; left > 0; left -= LARGEST_FILLER) {
            escaped = new byte[(int) Math.min(left, LARGEST_FILLER)];
        }
        escaped = null;
        click.run();
        if (collector.getCollectionCount() == collections) {
            return 0; // this time it allocated less
        }
        GcInfo collection = collector.getLastGcInfo();
        MemoryUsage full =
                Objects.requireNonNull(collection.getMemoryUsageBeforeGc().get(EDEN));
        long survived = POOLS.stream()
                .map(collection.getMemoryUsageAfterGc()::get)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
        return survived - before + full.getCommitted() - full.getUsed();
    }

    private static MemoryPoolMXBean pool(String name) {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals(name))
                .findAny()
                .orElseThrow(HeapPeak::noSerialCollector);
    }

    private static UnsupportedOperationException noSerialCollector() {
        return new UnsupportedOperationException("a peak is measured with HotSpot's serial collector, which this "
                + System.getProperty("java.vm.name") + " is not running");
    }
}
