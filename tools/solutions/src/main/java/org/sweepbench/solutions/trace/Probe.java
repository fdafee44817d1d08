package org.sweepbench.solutions.trace;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a rewritten class calls. A site or a method is passed as the number that it was given here. */
public final class Probe {
    private static final List<Site> SITES = new CopyOnWriteArrayList<>();
    private static final AtomicInteger METHODS = new AtomicInteger();
    private static volatile FieldWatch watch = new FieldWatch(new Object[0], 0, () -> {});

    private Probe() {}

    /** From now on, every rewritten class in this JVM reports to this watch. */
    public static void reportTo(FieldWatch next) {
        watch = next;
    }

    public static int load(int[] array, int index, int site) {
        int value = array[index];
        watch.read(array, index, index + 1, SITES.get(site));
        return value;
    }

    public static char load(char[] array, int index, int site) {
        char value = array[index];
        watch.read(array, index, index + 1, SITES.get(site));
        return value;
    }

    public static void store(int[] array, int index, int value, int site) {
        array[index] = value;
        watch.wrote(array, index, index + 1, SITES.get(site));
    }

    public static void store(char[] array, int index, int value, int site) {
        array[index] = (char) value;
        watch.wrote(array, index, index + 1, SITES.get(site));
    }

    /** A method that is not rewritten has returned. Arguments that are neither objects nor {@code int}s are null. */
    public static void called(@Nullable Object[] arguments, int site) {
        new LibraryCall(watch, SITES.get(site), arguments).report();
    }

    /** Such a method was taken as a value, as in {@code Arrays::stream}, so its calls will not be seen. */
    public static void referredTo(int site) {
        watch.lostSightIn(SITES.get(site));
    }

    public static void entered(int method) {
        watch.calls.enter(method);
    }

    public static void left(int method) {
        watch.calls.leave(method);
    }

    static synchronized int number(Site site) {
        SITES.add(site);
        return SITES.size() - 1;
    }

    static int numberAMethod() {
        return METHODS.getAndIncrement();
    }
}
