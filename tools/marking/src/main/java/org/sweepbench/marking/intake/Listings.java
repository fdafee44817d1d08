package org.sweepbench.marking.intake;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Lists what a folder or a zip holds, without its litter, in the order of its names. */
final class Listings {
    private Listings() {}

    /** A link that leads nowhere, or a folder that cannot be read, is listed as a file, so that reading it says why. */
    static List<Item> ofFolder(Path folder) throws IOException {
        List<Item> items = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return inner.equals(folder) || add(new Item(inner.toString(), namesOf(inner), Item.ON_DISK, null))
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isOther()) {
                    add(Item.ofFile(file, namesOf(file)));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
                if (file.equals(folder)) {
                    throw cause;
                }
                add(Item.ofFile(file, namesOf(file)));
                return FileVisitResult.CONTINUE;
            }

            private boolean add(Item item) {
                return !Item.isLitter(item.name()) && items.add(item);
            }

            private List<String> namesOf(Path inner) {
                List<String> names = new ArrayList<>();
                folder.relativize(inner).forEach(name -> names.add(name.toString()));
                return names;
            }
        });
        return sorted(items.stream());
    }

    /** The items can be read until the zip is closed. */
    static List<Item> ofZip(String path, ZipFile zip) {
        return sorted(Collections.list(zip.getEntries()).stream()
                .map(entry -> itemOf(path, zip, entry))
                .filter(item -> !item.names().isEmpty()
                        && (item.leavesItsFolder() || item.names().stream().noneMatch(Item::isLitter))));
    }

    /** Opens a zip that is small enough to hold in memory. */
    static List<Item> ofZip(String path, byte[] bytes) throws IOException {
        return ofZip(path, open(ZipFile.builder().setByteArray(bytes)));
    }

    static ZipFile open(ZipFile.Builder zip) throws IOException {
        try {
            return zip.get();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException("is not a whole zip", e);
        }
    }

    private static Item itemOf(String path, ZipFile zip, ZipArchiveEntry entry) {
        // Some Windows tools write backslashes. A leading slash leaves an empty first name, by which it is known.
        List<String> names = Pattern.compile("[/\\\\]+")
                .splitAsStream(entry.getName())
                .filter(name -> !name.equals("."))
                .toList();
        return new Item(
                path + "/" + String.join("/", names),
                names,
                Math.max(0, entry.getSize()),
                entry.getName().matches("(?s).*[/\\\\]") ? null : () -> zip.getInputStream(entry));
    }

    private static List<Item> sorted(Stream<Item> items) {
        return items.sorted(Comparator.comparing(Item::path)).toList();
    }
}
