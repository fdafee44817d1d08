package org.sweepbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A program that follows the latest release's library.md still compiles and links. */
class ReleasedApiTest {
    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "/released-api.txt", delimiter = '|')
    void whatTheDocsShowIsStillExported(Class<?> type, String signature) throws IOException {
        assertThat(Stream.<Executable>concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors())))
                .map(member ->
                        member.toGenericString().replaceAll("\\b[a-z]+\\.|\\b" + type.getSimpleName() + "\\.", ""))
                .contains(signature);
        assertThat(Modifier.isPublic(type.getModifiers())).isTrue();

        byte[] descriptor = Files.readAllBytes(Path.of("target/classes/module-info.class"));
        ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(descriptor));
        assertThat(module.name()).isEqualTo("org.sweepbench");
        assertThat(module.exports()).map(Object::toString).contains(type.getPackageName());
    }
}
