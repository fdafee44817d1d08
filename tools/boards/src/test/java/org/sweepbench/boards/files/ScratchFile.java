package org.sweepbench.boards.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.sweepbench.boards.parse.Board;
import org.sweepbench.boards.parse.ReadOptions;

/** One file for a property's thousands of tries. Standard input would be copied into a new folder for each of them. */
final class ScratchFile {
    private static final Path FILE = Uncheck.get(() -> Files.createTempFile("sweepbench-", ""));

    static {
        FILE.toFile().deleteOnExit();
    }

    private ScratchFile() {}

    /** The board that a file of these bytes gives. */
    static Board read(byte[] bytes, ReadOptions options) {
        try (RandomAccessFile out = new RandomAccessFile(FILE.toFile(), "rw")) {
            out.write(bytes);
            out.setLength(bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return BoardReader.read(FILE.toString(), InputStream.nullInputStream(), options)
                .get(0);
    }
}
