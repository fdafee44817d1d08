package org.sweepbench.solutions.trace;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Loads classes in a form that reports to the {@link Probe}. Their files are left as they are, for the JVMs that time them. */
public final class TracingLoader extends URLClassLoader {
    /** Stands in for a plain loader, with its name, its class path and its parent. */
    public TracingLoader(URLClassLoader plain) {
        super(plain.getName(), plain.getURLs(), plain.getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = fileOf(name.replace('.', '/'));
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] rewritten = Rewriter.rewrite(IOUtils.toByteArray(file), other -> fileOf(other) != null);
            return defineClass(name, rewritten, 0, rewritten.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private @Nullable URL fileOf(String internalName) {
        return findResource(internalName + ".class");
    }
}
