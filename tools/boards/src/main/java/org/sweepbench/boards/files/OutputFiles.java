package org.sweepbench.boards.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.UUID;
import org.sweepbench.boards.message.BadInputException;

/** Writes files whole or not at all. */
public final class OutputFiles {
    /** Produces a file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFiles() {}

    /** Makes a folder and tries it, so that a long run does not end in finding that it cannot be saved. */
    public static void checkFolder(Path folder) {
        try {
            Files.delete(Files.createTempFile(Files.createDirectories(folder), ".sweepbench-", ".part"));
        } catch (IOException e) {
            throw BadInputException.about(folder, e);
        }
    }

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Writes beside the target and then renames, so that a failure leaves any earlier file as it was. */
    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new BadInputException(file + ": is a folder, and a file name is needed");
            }
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                writeDirectly(file, content); // a device or a pipe, which a rename would replace
                return;
            }
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path draft = target.resolveSibling(".sweepbench-" + UUID.randomUUID() + ".part");
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            draft.toFile().deleteOnExit();
            try {
                writeDirectly(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }

    private static void writeDirectly(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }
}
