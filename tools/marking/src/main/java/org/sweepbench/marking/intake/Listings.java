package org.sweepbench.marking.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.sweepbench.solutions.source.EntryNames;

/** Lists what a folder or a zip holds, without its litter, in the order of its names. */
final class Listings {
    /** What the zip format says a name is in, unless its entry is marked as UTF-8. Each byte has a letter, so names stay apart. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    private Listings() {}

    /** A link that leads nowhere, or a folder that cannot be read, is listed as a file, so that reading it says why. */
    static List<Item> ofFolder(Path folder) throws IOException {
        return sorted(under(folder, List.of(), List.of()).stream());
    }

    /** {@code above} holds the real paths of the folders around this one, to which a link may lead back. */
    private static List<Item> under(Path folder, List<String> names, List<Path> above) throws IOException {
        Path real = folder.toRealPath();
        List<Item> items = new ArrayList<>();
        try (DirectoryStream<Path> children =
                Files.newDirectoryStream(folder, child -> !above.contains(real) && !Item.isLitter(nameOf(child)))) {
            for (Path child : children) {
                List<String> inner = plus(names, nameOf(child));
                if (Files.isDirectory(child) && Files.isReadable(child) && Files.isExecutable(child)) {
                    items.add(new Item(child.toString(), inner, Item.ON_DISK, null));
                    items.addAll(under(child, inner, plus(above, real)));
                } else if (Files.isRegularFile(child) || !Files.isReadable(child)) {
                    items.add(new Item(child.toString(), inner, Item.ON_DISK, () -> Files.newInputStream(child)));
                }
            }
        }
        return items;
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    /** The items can be read until the zip is closed. */
    static List<Item> ofZip(String path, ZipFile zip) {
        return sorted(Collections.list(zip.getEntries()).stream()
                .map(entry -> itemOf(path, zip, entry))
                .filter(item -> !item.names().isEmpty()));
    }

    /** Opens a zip that is small enough to hold in memory. */
    static List<Item> ofZip(String path, byte[] bytes) throws IOException {
        return ofZip(path, open(ZipFile.builder().setByteArray(bytes)));
    }

    static ZipFile open(ZipFile.Builder zip) throws IOException {
        try {
            return zip.setCharset(ZIP_NAMES).get();
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException("is not a whole zip", e);
        }
    }

    /** Java gives one sign for all the bytes that the locale has no letter for. A URI keeps them, and so keeps two names apart. */
    private static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains("\ufffd")
                ? EntryNames.nameOf(file.toUri().getRawPath().replaceFirst("/$", ""))
                : name;
    }

    /** macOS writes UTF-8 and does not mark it. Hardly any name in another encoding is valid UTF-8 too. */
    private static String nameOf(ZipArchiveEntry entry) {
        String asUtf8 = new String(entry.getRawName(), UTF_8);
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && !asUtf8.contains("\ufffd")
                ? asUtf8
                : entry.getName();
    }

    /** Litter stands for the folder that it is in, which may be all that a student handed in. */
    private static Item itemOf(String path, ZipFile zip, ZipArchiveEntry entry) {
        // Some Windows tools write backslashes. A leading slash leaves an empty first name, by which it is known.
        String written = nameOf(entry);
        String slashed = written.contains("/") ? written : written.replace('\\', '/');
        List<String> all = Pattern.compile("/+")
                .splitAsStream(slashed)
                .filter(name -> !name.equals("."))
                .toList();
        List<String> names =
                all.stream().takeWhile(name -> !Item.isLitter(name)).toList();
        boolean isFile = names.equals(all) && !slashed.endsWith("/");
        return new Item(
                path + "/" + String.join("/", names),
                names,
                isFile ? Math.max(0, entry.getSize()) : 0,
                isFile ? () -> zip.getInputStream(entry) : null);
    }

    private static List<Item> sorted(Stream<Item> items) {
        return items.distinct().sorted(Comparator.comparing(Item::path)).toList();
    }
}
