package org.sweepbench.solutions.load;

import java.lang.reflect.InvocationTargetException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.sweepbench.platform.message.Text;

/** Says what a solution threw, and on which of its lines. */
final class Thrown {
    private static final int LONGEST_MESSAGE = 200;
    private static final int MOST_WRAPPERS = 10;

    private Thrown() {}

    static CallResult by(Throwable caught) {
        boolean wrapped = caught instanceof InvocationTargetException || caught instanceof ExceptionInInitializerError;
        Throwable thrown = wrapped ? Objects.requireNonNullElse(caught.getCause(), caught) : caught;
        // A future or a parallel stream wraps whatever stopped its thread.
        Throwable failure = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MOST_WRAPPERS)
                .filter(VirtualMachineError.class::isInstance)
                .reduce(thrown, (outer, inner) -> inner);
        List<StackTraceElement> own = ownFrames(failure.getStackTrace());
        if (failure instanceof OutOfMemoryError
                && String.valueOf(failure.getMessage()).contains("native thread")) {
            return CallResult.without(CallResult.Kind.NO_THREAD, "could not start a thread" + at(own.stream()));
        }
        if (failure instanceof OutOfMemoryError) {
            return CallResult.without(CallResult.Kind.OUT_OF_MEMORY, "ran out of memory" + at(own.stream()));
        }
        if (failure instanceof StackOverflowError) {
            // Where a stack happens to run out varies, but the calls far down it do not.
            return CallResult.without(
                    CallResult.Kind.OVERFLOWED,
                    "threw StackOverflowError"
                            + at(own.stream()
                                    .skip(own.size() / 2)
                                    .sorted(Comparator.comparingInt(StackTraceElement::getLineNumber))));
        }
        String message =
                failure.getMessage() == null ? "" : " (" + Text.shorten(failure.getMessage(), LONGEST_MESSAGE) + ")";
        return CallResult.without(
                CallResult.Kind.THREW, "threw " + failure.getClass().getSimpleName() + at(own.stream()) + message);
    }

    /** Where a stack is in the solution, such as " at Solution.java:5", or nothing. */
    static String placeIn(StackTraceElement[] stack) {
        return at(ownFrames(stack).stream());
    }

    private static List<StackTraceElement> ownFrames(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> SolutionLoader.NAME.equals(frame.getClassLoaderName())
                        && !frame.getClassName().startsWith("javafx."))
                .toList();
    }

    private static String at(Stream<StackTraceElement> frames) {
        return frames.findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }
}
