package org.sweepbench.marking.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.sweepbench.solutions.source.EntryNames;
import org.sweepbench.solutions.source.SourceFile;
import org.sweepbench.solutions.source.Student;

/**
 * A file or a folder, on disk or in a zip. Nothing is ever unpacked to disk.
 *
 * @param path as the user would write it, with a zip as if it were a folder
 * @param names the names that lead to it, from the folder or zip that is being looked at
 * @param packedSize how large a zip says that it is, or {@link #ON_DISK}
 * @param bytes its content, or null for a folder
 */
record Item(
        String path,
        List<String> names,
        long packedSize,
        @Nullable IOSupplier<InputStream> bytes) {
    static final long ON_DISK = -1;

    /** What operating systems and tools leave behind: hidden files, and the copies that macOS puts in a zip. A student's first name may be a dot. */
    static boolean isLitter(String name) {
        return name.startsWith("._")
                || (name.startsWith(".")
                        && !name.equals("..")
                        && Student.of(name, true).isEmpty())
                || Stream.of("__MACOSX", "Thumbs.db", "desktop.ini").anyMatch(name::equalsIgnoreCase);
    }

    static boolean isZip(String name) {
        return EntryNames.hasExtension(name, "zip");
    }

    String name() {
        return names.get(names.size() - 1);
    }

    boolean isFolder() {
        return bytes == null;
    }

    boolean isZip() {
        return !isFolder() && isZip(name());
    }

    boolean isJava() {
        return !isFolder() && SourceFile.isJava(name());
    }

    boolean leavesItsFolder() {
        return names.contains("..") || names.get(0).matches("|[A-Za-z]:");
    }

    InputStream open() throws IOException {
        return Objects.requireNonNull(bytes).get();
    }

    /** The same, seen from one folder further in. */
    Item inside() {
        return new Item(path, names.subList(1, names.size()), packedSize, bytes);
    }
}
