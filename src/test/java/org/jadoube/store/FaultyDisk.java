package org.jadoube.store;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A file system over the real one that records what is done to it, and fails where a test says so. */
public final class FaultyDisk extends FileSystemProvider {
    public enum Operation {
        CREATE,
        WRITE,
        SYNC,
        RENAME,
        DELETE,
        LOCK,
        CHMOD,
        CHOWN
    }

    public interface Fault {
        void before(Operation operation, String name) throws IOException;
    }

    private static final FileSystemProvider REAL = FileSystems.getDefault().provider();

    public final AtomicLong bytesMoved = new AtomicLong();
    public final List<String> log = new CopyOnWriteArrayList<>();
    private final FileSystem system = new FaultyFileSystem();
    private volatile boolean changeTimesHidden;
    private volatile Fault fault = (operation, name) -> {};

    /** Files can be made, but nothing fits in them. */
    public static Fault full() {
        return on("No space left on device", Operation.WRITE);
    }

    public static Fault readOnly() {
        return on("Read-only file system", Operation.CREATE, Operation.WRITE, Operation.RENAME, Operation.DELETE);
    }

    /** As on Windows, while another program has the file open. */
    public static Fault held() {
        return (operation, name) -> {
            if (operation == Operation.RENAME) {
                throw new FileSystemException(name, null, "It is being used by another process");
            }
        };
    }

    public static Fault on(String reason, Operation... operations) {
        return (operation, name) -> {
            if (List.of(operations).contains(operation)) {
                throw new FileSystemException(name, null, reason);
            }
        };
    }

    public void inject(Fault now) {
        fault = now;
    }

    /** As on Windows, and on many network disks. */
    public void hideChangeTimes() {
        changeTimesHidden = true;
    }

    public void mend() {
        fault = (operation, name) -> {};
    }

    public Path wrap(Path real) {
        return real == null
                ? null
                : (Path) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Path.class}, new Wrapped(real));
    }

    private static Path real(Path path) {
        return Proxy.isProxyClass(path.getClass()) ? ((Wrapped) Proxy.getInvocationHandler(path)).real : path;
    }

    private void before(Operation operation, Path path) throws IOException {
        String name = String.valueOf(path.getFileName());
        fault.before(operation, name);
        log.add(operation + " " + name);
    }

    private final class Wrapped implements InvocationHandler {
        final Path real;

        Wrapped(Path real) {
            this.real = real;
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("getFileSystem")) {
                return system;
            }
            try {
                Object result = method.invoke(
                        real,
                        arguments == null
                                ? null
                                : Stream.of(arguments)
                                        .map(each -> each instanceof Path path ? real(path) : each)
                                        .toArray());
                return result instanceof Path path ? wrap(path) : result;
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }

    @Override
    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        if (options.contains(StandardOpenOption.CREATE) || options.contains(StandardOpenOption.CREATE_NEW)) {
            before(Operation.CREATE, path);
        }
        return new FaultyChannel(path, REAL.newFileChannel(real(path), options, attributes));
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> files = REAL.newDirectoryStream(real(folder), filter)) {
            files.forEach(file -> found.add(wrap(file)));
        }
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return found.iterator();
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
        if (!Files.exists(real(folder))) {
            before(Operation.CREATE, folder);
        }
        REAL.createDirectory(real(folder), attributes);
    }

    @Override
    public void delete(Path path) throws IOException {
        if (Files.exists(real(path))) {
            before(Operation.DELETE, path);
        }
        REAL.delete(real(path));
    }

    @Override
    public void copy(Path from, Path to, CopyOption... options) throws IOException {
        before(Operation.WRITE, to);
        try {
            fault.before(Operation.CHOWN, String.valueOf(to.getFileName()));
        } catch (FileSystemException refused) {
            // The system copies what it may, and says nothing of the rest.
            REAL.copy(real(from), real(to));
            return;
        }
        REAL.copy(real(from), real(to), options);
    }

    @Override
    public void move(Path from, Path to, CopyOption... options) throws IOException {
        before(Operation.RENAME, to);
        REAL.move(real(from), real(to), options);
    }

    @Override
    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        before(name.endsWith("mode") ? Operation.CHMOD : Operation.CHOWN, path);
        REAL.setAttribute(real(path), name, value, options);
    }

    @Override
    public boolean isSameFile(Path one, Path other) throws IOException {
        return REAL.isSameFile(real(one), real(other));
    }

    @Override
    public boolean isHidden(Path path) throws IOException {
        return REAL.isHidden(real(path));
    }

    @Override
    public FileStore getFileStore(Path path) throws IOException {
        return REAL.getFileStore(real(path));
    }

    @Override
    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        REAL.checkAccess(real(path), modes);
    }

    @Override
    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        return REAL.getFileAttributeView(real(path), type, options);
    }

    @Override
    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        return REAL.readAttributes(real(path), type, options);
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        if (changeTimesHidden && names.equals("unix:ctime")) {
            return Map.of("ctime", FileTime.fromMillis(0));
        }
        return REAL.readAttributes(real(path), names, options);
    }

    @Override
    public String getScheme() {
        return "file";
    }

    @Override
    public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
        return system;
    }

    @Override
    public FileSystem getFileSystem(URI uri) {
        return system;
    }

    @Override
    public Path getPath(URI uri) {
        return wrap(Path.of(uri));
    }

    private final class FaultyFileSystem extends FileSystem {
        private final FileSystem real = FileSystems.getDefault();

        @Override
        public FileSystemProvider provider() {
            return FaultyDisk.this;
        }

        @Override
        public void close() {}

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public boolean isReadOnly() {
            return false;
        }

        @Override
        public String getSeparator() {
            return real.getSeparator();
        }

        @Override
        public Iterable<Path> getRootDirectories() {
            return real.getRootDirectories();
        }

        @Override
        public Iterable<FileStore> getFileStores() {
            return real.getFileStores();
        }

        @Override
        public Set<String> supportedFileAttributeViews() {
            return real.supportedFileAttributeViews();
        }

        @Override
        public Path getPath(String first, String... more) {
            return wrap(real.getPath(first, more));
        }

        @Override
        public PathMatcher getPathMatcher(String pattern) {
            return real.getPathMatcher(pattern);
        }

        @Override
        public UserPrincipalLookupService getUserPrincipalLookupService() {
            return real.getUserPrincipalLookupService();
        }

        @Override
        public WatchService newWatchService() {
            throw new UnsupportedOperationException();
        }
    }

    /** Writes a few kilobytes at a time, so that a fault can come in the middle. */
    private final class FaultyChannel extends FileChannel {
        private final Path path;
        private final FileChannel real;

        FaultyChannel(Path path, FileChannel real) {
            this.path = path;
            this.real = real;
        }

        private int counted(int bytes) {
            bytesMoved.addAndGet(Math.max(0, bytes));
            return bytes;
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            return counted(real.read(into));
        }

        @Override
        public int read(ByteBuffer into, long position) throws IOException {
            return counted(real.read(into, position));
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            before(Operation.WRITE, path);
            int written = real.write(from.slice().limit(Math.min(from.remaining(), 4096)));
            from.position(from.position() + written);
            return counted(written);
        }

        @Override
        public void force(boolean metadata) throws IOException {
            before(Operation.SYNC, path);
        }

        @Override
        public FileLock tryLock(long position, long size, boolean shared) throws IOException {
            before(Operation.LOCK, path);
            return real.tryLock(position, size, shared);
        }

        @Override
        public long position() throws IOException {
            return real.position();
        }

        @Override
        public FileChannel position(long position) throws IOException {
            real.position(position);
            return this;
        }

        @Override
        public long size() throws IOException {
            return real.size();
        }

        @Override
        public FileChannel truncate(long size) throws IOException {
            real.truncate(size);
            return this;
        }

        @Override
        protected void implCloseChannel() throws IOException {
            real.close();
        }

        @Override
        public long read(ByteBuffer[] into, int from, int count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long write(ByteBuffer[] buffers, int from, int count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int write(ByteBuffer from, long position) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long transferTo(long position, long count, WritableByteChannel to) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long transferFrom(ReadableByteChannel from, long position, long count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public MappedByteBuffer map(MapMode mode, long position, long size) throws IOException {
            return real.map(mode, position, size);
        }

        @Override
        public FileLock lock(long position, long size, boolean shared) {
            throw new UnsupportedOperationException();
        }
    }
}
