package org.sweepbench.platform.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkGivesTheEncodingAndIsDropped(String encoding) throws IOException {
        assertThat(IOUtils.toString(TextFiles.reader(new ByteArrayInputStream("\ufeff3×3".getBytes(encoding)))))
                .isEqualTo("3×3");
    }
}
