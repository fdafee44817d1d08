package org.sweepbench.platform.message;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;

/** Something is wrong with what the user gave. The message is the one line that they see, and the exit status is 2. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public static BadInputException atLine(int line, String cause) {
        return new BadInputException("line " + line + ": " + cause);
    }

    public static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInputException(otherwise);
        }
    }

    /** A file that could not be read or written, with the cause in plain words. */
    public static BadInputException about(Object file, IOException cause) {
        return new BadInputException(file + ": " + describe(cause));
    }

    /** Calls the engine with values from the user, so that its refusal of them is bad input. */
    public static <T> T ifRefused(String prefix, Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadInputException(prefix + e.getMessage());
        }
    }

    /** Does work whose refusals do not name their file, and names it for them. */
    public static <T> T naming(Object file, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
    }

    public static String describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file is in the way of the folder";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }
}
