package org.sweepbench.marking.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.sweepbench.platform.message.BadInputException;
import org.sweepbench.platform.message.Text;
import org.sweepbench.solutions.source.SourceFile;

/** Reads one student's Java files, out of any zips that they are in. Past a limit it throws a {@link BadInputException}. */
final class Unpacker {
    static final int DEEPEST_ZIP = 3;
    private static final int MOST_BYTES = 100_000_000;
    private static final int MOST_ITEMS = 20_000;
    private static final int MOST_JAVA_FILES = 500;
    private static final int MOST_JAVA_BYTES = 5_000_000;

    final List<SourceFile> sources = new ArrayList<>();
    final List<String> otherNames = new ArrayList<>();
    private long bytes;
    private long items;
    private long javaFiles;
    private long javaBytes;

    Unpacker(List<Item> handedIn) {
        add(handedIn, 0);
    }

    /** What a zip holds. Its size is not taken on trust. */
    static List<Item> open(Item zip) throws IOException {
        try (InputStream in = zip.open()) {
            int most = zip.packedSize() == Item.ON_DISK ? MOST_BYTES : (int) Math.min(zip.packedSize(), MOST_BYTES);
            byte[] content = in.readNBytes(most);
            if (in.read() >= 0) {
                throw new IOException(
                        most < MOST_BYTES
                                ? "is larger than its zip says"
                                : "is past the limit of " + Text.count(MOST_BYTES, "byte"));
            }
            return Listings.ofZip(zip.path(), content);
        }
    }

    private void add(List<Item> level, int depth) {
        // Sizes and paths come first, so that a refusal takes no unpacking.
        for (Item item : level) {
            if (item.packedSize() != Item.ON_DISK) {
                BadInputException.require(
                        !item.leavesItsFolder(),
                        "has a path that leaves its folder: " + Text.shorten(String.join("/", item.names()), 100));
                bytes += Math.min(item.packedSize(), MOST_BYTES + 1L);
                limit(bytes, MOST_BYTES, "byte");
                limit(++items, MOST_ITEMS, "file");
                limit(javaFiles += item.isJava() ? 1 : 0, MOST_JAVA_FILES, "Java file");
            }
        }
        for (Item item : level) {
            try {
                read(item, depth);
            } catch (IOException e) {
                throw BadInputException.about(item.name(), e);
            }
        }
    }

    private void read(Item item, int depth) throws IOException {
        if (item.isZip()) {
            BadInputException.require(
                    depth < DEEPEST_ZIP, "has zips within zips, past the limit of " + DEEPEST_ZIP + " deep");
            add(open(item), depth + 1);
        } else if (item.isJava()) {
            SourceFile source = SourceFile.read(item.path(), item.open());
            sources.add(source);
            limit(
                    javaBytes += item.packedSize() == Item.ON_DISK
                            ? 0
                            : source.text().length(),
                    MOST_JAVA_BYTES,
                    "Java character");
        } else if (!item.isFolder()) {
            otherNames.add(item.name());
        }
    }

    private static void limit(long amount, long most, String noun) {
        if (amount > most) {
            throw new BadInputException("unpacks to more than the limit of " + Text.count(most, noun));
        }
    }
}
