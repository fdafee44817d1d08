package org.sweepbench.platform.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.sweepbench.platform.message.BadInputException;

/** Writes files whole or not at all, and never over an input or a read-only file. */
public final class OutputFiles {
    private static final int BYTES_OF_A_START = 1024;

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

    /** For a command to call before it starts its work. An output is an input if any path or link leads from one to the other. */
    public static void check(List<Path> outputs, List<Path> inputs) {
        for (Path output : outputs) {
            try {
                checkReplaceable(output);
                for (Path input : inputs) {
                    BadInputException.require(
                            !(Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(output, input)),
                            output + ": is also the input " + input
                                    + ", which writing would destroy; choose another output");
                }
            } catch (IOException e) {
                throw BadInputException.about(output, e);
            }
        }
    }

    /** The start of a file, by which one that Sweepbench wrote is known. It is empty if there is no such file. */
    public static String startOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(BYTES_OF_A_START), UTF_8);
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }

    /** For a file whose name the user did not choose: refuses one that is there, unless Sweepbench wrote it. */
    public static void checkOurs(Path file, boolean ours, String advice) {
        BadInputException.require(
                ours || !Files.exists(file, LinkOption.NOFOLLOW_LINKS),
                file + ": was not written by Sweepbench, so it is not replaced; " + advice);
    }

    /** The same for the files of a run or a report, given those that are known to be Sweepbench's. */
    public static void checkOurs(Stream<Path> files, List<Path> own) {
        files.forEach(file -> checkOurs(file, own.contains(file), "choose another --out, or give --replace"));
    }

    public static void write(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Writes beside the target and then renames, so that a failure leaves any earlier file as it was. */
    public static void write(Path file, Content content) {
        try {
            checkReplaceable(file);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                writeDirectly(file, content); // a device or a pipe, which a rename would replace
                return;
            }
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path draft = target.resolveSibling(".sweepbench-" + UUID.randomUUID() + ".part");
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            draft.toFile().deleteOnExit();
            try {
                if (Files.exists(target)) {
                    Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES); // for its permissions and its owner
                }
                writeDirectly(draft, content);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }

    /** Takes the content out of an earlier output. The file stays, so that what is written later has its permissions. */
    public static void empty(Path file) {
        try {
            if (Files.isRegularFile(file)) {
                Files.write(file, new byte[0]);
            }
        } catch (IOException e) {
            throw BadInputException.about(file, e);
        }
    }

    public static void deleteIfEmpty(Path file) {
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && file.toFile().length() == 0) {
            FileUtils.deleteQuietly(file.toFile());
        }
    }

    /** A rename would replace a read-only file, and an administrator may write to one, so its permissions are read too. */
    private static void checkReplaceable(Path file) throws IOException {
        BadInputException.require(!Files.isDirectory(file), file + ": is a folder, and a file name is needed");
        if (Files.isRegularFile(file)) {
            PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            boolean writable = Files.isWritable(file)
                    && (posix == null
                            || PosixFilePermissions.toString(
                                            posix.readAttributes().permissions())
                                    .contains("w"));
            BadInputException.require(writable, file + ": is read-only, so it is not replaced");
        }
    }

    private static void writeDirectly(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }
}
