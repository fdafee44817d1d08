package org.sweepbench.internal.textbook;

import java.util.Arrays;

/** A stack of unboxed {@code int}s that doubles when full. */
final class IntStack {
    private int[] items = new int[32];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.multiplyExact(size, 2));
        }
        items[size++] = item;
    }

    int pop() {
        return items[--size];
    }
}
