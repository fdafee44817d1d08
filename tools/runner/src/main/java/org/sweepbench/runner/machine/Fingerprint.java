package org.sweepbench.runner.machine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * Stands for a private text in results, so that two runs can be told to have the same or not. It is a hash with a key that
 * never leaves the user's home folder. Without that key, nobody can test a guess at the text.
 */
public final class Fingerprint {
    /** Names another file for the key, so that tests leave the home folder alone. */
    private static final String FILE_PROPERTY = "sweepbench.key";

    private static final byte[] KEY = key();

    private Fingerprint() {}

    public static String of(String text) {
        return new HmacUtils(HmacAlgorithms.HMAC_SHA_256, KEY).hmacHex(text).substring(0, 8);
    }

    /** Where no key can be kept, each run has its own, and so is pooled with no other. */
    private static byte[] key() {
        byte[] fresh = UUID.randomUUID().toString().getBytes(UTF_8);
        Path file = Path.of(System.getProperty(FILE_PROPERTY, System.getProperty("user.home") + "/.sweepbench-key"));
        try {
            if (file.toFile().length() == 0) {
                // A temporary file is born readable by its owner alone.
                Path draft = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".sweepbench-", ".part");
                Files.move(Files.write(draft, fresh), file, StandardCopyOption.REPLACE_EXISTING);
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            return fresh;
        }
    }
}
