// The methods that __NSCFInputStream and __NSCFOutputStream share. Each class has the variable `_end`.

- (void)dealloc {
    [_end close];
}

- (void)open {
    [_end open];
}

// The run loop may be the stream's last owner, and closing removes the stream from the loop.
- (void)close {
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamEnd *end = _end;
    if (end.status != NSStreamStatusNotOpen) [end close];
}

- (NSStreamStatus)streamStatus {
    return _end.status;
}

- (NSError *)streamError {
    return _end.error;
}

- (id<NSStreamDelegate>)delegate {
    return _end.delegate ?: (id)self;
}

- (void)setDelegate:(id<NSStreamDelegate>)delegate {
    _end.delegate = delegate;
}

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    [_end scheduleInRunLoop:runLoop forMode:mode];
}

- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamEnd *end = _end;
    [end removeFromRunLoop:runLoop forMode:mode];
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    return [_end propertyForKey:key];
}

- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key {
    return [_end setProperty:property forKey:key];
}
