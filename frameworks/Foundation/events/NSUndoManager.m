// Each stack holds top-level groups, and a group holds actions and other groups. A group joins its parent, or
// a stack, when it closes. While a group is undone or redone, a new group collects the actions that reverse
// it.
#include "core/support/misuse.h"
#include <Foundation/Foundation.h>
#include <objc/message.h>

NSNotificationName const NSUndoManagerCheckpointNotification = @"NSUndoManagerCheckpointNotification";
NSNotificationName const NSUndoManagerWillUndoChangeNotification = @"NSUndoManagerWillUndoChangeNotification";
NSNotificationName const NSUndoManagerDidUndoChangeNotification = @"NSUndoManagerDidUndoChangeNotification";
NSNotificationName const NSUndoManagerWillRedoChangeNotification = @"NSUndoManagerWillRedoChangeNotification";
NSNotificationName const NSUndoManagerDidRedoChangeNotification = @"NSUndoManagerDidRedoChangeNotification";
NSNotificationName const NSUndoManagerDidOpenUndoGroupNotification =
    @"NSUndoManagerDidOpenUndoGroupNotification";
NSNotificationName const NSUndoManagerWillCloseUndoGroupNotification =
    @"NSUndoManagerWillCloseUndoGroupNotification";
NSNotificationName const NSUndoManagerDidCloseUndoGroupNotification =
    @"NSUndoManagerDidCloseUndoGroupNotification";
NSString *const NSUndoManagerGroupIsDiscardableKey = @"NSUndoManagerGroupIsDiscardableKey";

// An action or a group.
@interface __NSUndoItem : NSObject
@property(nonatomic, unsafe_unretained) id target;
@property(nonatomic, copy) void (^handler)(id target);
@property(nonatomic) NSMutableArray<__NSUndoItem *> *items;  // This is nil in an action.
@property(nonatomic, copy) NSString *name;
@property(nonatomic) BOOL isDiscardable;
@end

@implementation __NSUndoItem

// Runs a group's actions, the newest first. Those that are still to come stay in the group, where an action
// can remove them.
- (void)perform {
    while (_items.count) {
        NS_VALID_UNTIL_END_OF_SCOPE __NSUndoItem *item = _items.lastObject;
        [_items removeLastObject];
        if (item.handler)
            item.handler(item.target);
        else
            [_items addObjectsFromArray:item.items];
    }
}

@end

// Also removes the groups that this leaves empty. What is removed goes to `removed`, to be released later,
// because releasing an action can deallocate an object that then removes its own actions.
static void remove_actions(NSMutableArray<__NSUndoItem *> *items, __unsafe_unretained id target,
                           NSMutableArray *removed) {
    NSIndexSet *indexes =
        [items indexesOfObjectsPassingTest:^BOOL(__NSUndoItem *item, NSUInteger index, BOOL *stop) {
            if (!item.items.count) return item.handler && item.target == target;
            remove_actions(item.items, target, removed);
            return !item.items.count;
        }];
    for (NSUInteger i = indexes.firstIndex; i != NSNotFound; i = [indexes indexGreaterThanIndex:i])
        [removed addObject:items[i]];
    [items removeObjectsAtIndexes:indexes];
}

@interface __NSUndoProxy : NSProxy {
  @public
    NSUndoManager *_manager;
    __unsafe_unretained id _target;
}
@end

@implementation __NSUndoProxy

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    invocation.target = nil;  // It must not be retained with the arguments.
    [invocation retainArguments];
    [_manager registerUndoWithTarget:_target handler:^(id target) {
        [invocation invokeWithTarget:target];
    }];
}

@end

@implementation NSUndoManager {
    NSMutableArray<__NSUndoItem *> *_undoStack, *_redoStack;
    NSMutableArray<__NSUndoItem *> *_openGroups;  // The outermost is first.
    __NSUndoItem *_eventGroup;                    // The open group that the run loop will close, or nil.
    __NSUndoItem *_runningGroup;                  // What is left of the group that is being undone or redone.
    NSUInteger _runningLevel;                     // The level of the group that reverses it, or 0.
    NSUInteger _disabledCount;
    bool _isEventOver;  // The run loop has tried to close `_eventGroup`.
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _undoStack = [NSMutableArray new];
    _redoStack = [NSMutableArray new];
    _openGroups = [NSMutableArray new];
    _groupsByEvent = YES;
    _runLoopModes = @[ NSDefaultRunLoopMode ];
    return self;
}

_Noreturn static void refuse(struct fnd_call call, const char *reason) {
    fnd_misuse(call, NSInternalInconsistencyException, @"%@ is in invalid state, %s", call.receiver, reason);
}

static void post(NSUndoManager *manager, NSNotificationName name) {
    [NSNotificationCenter.defaultCenter postNotificationName:name object:manager];
}

#pragma mark Groups

- (NSInteger)groupingLevel {
    return (NSInteger)_openGroups.count;
}

static __NSUndoItem *push_group(NSUndoManager *manager) {
    __NSUndoItem *group = [__NSUndoItem new];
    group.items = [NSMutableArray new];
    [manager->_openGroups addObject:group];
    return group;
}

static void trim(NSMutableArray *stack, NSUInteger limit) {
    while (limit && stack.count > limit) {
        __attribute__((unused)) NS_VALID_UNTIL_END_OF_SCOPE id oldest = stack.firstObject;
        [stack removeObjectAtIndex:0];
    }
}

- (void)setLevelsOfUndo:(NSUInteger)levels {
    _levelsOfUndo = levels;
    trim(_undoStack, levels);
    trim(_redoStack, levels);
}

- (void)openEventGroupIfNeeded {
    if (_openGroups.count || !self.groupsByEvent) return;
    _eventGroup = push_group(self);
    // The run loop gets a block, so that it does not keep the manager alive.
    __weak NSUndoManager *manager = self;
    __weak __NSUndoItem *group = _eventGroup;
    NSBlockOperation *closing = [NSBlockOperation blockOperationWithBlock:^{
        [manager closeEventGroup:group];
    }];
    [NSRunLoop.currentRunLoop performSelector:@selector(main) target:closing argument:nil
                                        order:NSUndoCloseGroupingRunLoopOrdering
                                        modes:self.runLoopModes];
    post(self, NSUndoManagerDidOpenUndoGroupNotification);
}

// If the program has a group open inside the event's group, -endUndoGrouping closes both later.
- (void)closeEventGroup:(__NSUndoItem *)group {
    if (!group || group != _eventGroup) return;
    _isEventOver = true;
    if (_openGroups.count == 1) [self endUndoGrouping];
}

- (void)beginUndoGrouping {
    [self openEventGroupIfNeeded];
    if (_openGroups.count) post(self, NSUndoManagerCheckpointNotification);
    push_group(self);
    post(self, NSUndoManagerDidOpenUndoGroupNotification);
}

- (void)endUndoGrouping {
    if (_openGroups.count <= _runningLevel) refuse(FND_CALL, "endUndoGrouping called with no matching begin");
    post(self, NSUndoManagerCheckpointNotification);
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSUndoManagerWillCloseUndoGroupNotification
                      object:self
                    userInfo:_openGroups.firstObject.isDiscardable
                                 ? @{NSUndoManagerGroupIsDiscardableKey : @YES}
                                 : nil];
    __NSUndoItem *group = _openGroups.lastObject;
    if (!group) return;  // An observer has removed all actions.
    [_openGroups removeLastObject];
    // As on a Mac, a group that the program opened is kept even if it is empty.
    if (group.items.count || group != _eventGroup)
        [_openGroups.lastObject.items ?: _undoStack addObject:group];
    if (group == _eventGroup) {
        _eventGroup = nil;
        _isEventOver = false;
    }
    trim(_undoStack, _levelsOfUndo);
    post(self, NSUndoManagerDidCloseUndoGroupNotification);
    if (_isEventOver) [self closeEventGroup:_eventGroup];
}

#pragma mark Registering

- (void)disableUndoRegistration {
    _disabledCount++;
}

- (void)enableUndoRegistration {
    if (!_disabledCount) refuse(FND_CALL, "enableUndoRegistration called with no matching disable");
    _disabledCount--;
}

- (BOOL)isUndoRegistrationEnabled {
    return !_disabledCount;
}

// The items are released after the array is empty, since a release may lead to another call to the manager.
static void empty(NSMutableArray *items) {
    __attribute__((unused)) NS_VALID_UNTIL_END_OF_SCOPE NSArray *old = [items copy];
    [items removeAllObjects];
}

static void add_action(struct fnd_call call, __unsafe_unretained id target, void (^handler)(id target)) {
    NSUndoManager *manager = call.receiver;
    if (manager->_disabledCount) return;
    [manager openEventGroupIfNeeded];
    if (!manager->_openGroups.count) refuse(call, "must begin a group before registering undo");
    __NSUndoItem *action = [__NSUndoItem new];
    action.target = target;
    action.handler = handler;
    [manager->_openGroups.lastObject.items addObject:action];
    if (!manager->_runningGroup) empty(manager->_redoStack);
}

- (void)registerUndoWithTarget:(id)target handler:(void (^)(id))handler {
    fnd_require_argument(FND_CALL, (__bridge void *)handler);
    add_action(FND_CALL, target, handler);
}

- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(id)object {
    fnd_require_argument(FND_CALL, selector);
    add_action(FND_CALL, target, ^(id receiver) {
        ((void (*)(id, SEL, id))objc_msgSend)(receiver, selector, object);
    });
}

- (id)prepareWithInvocationTarget:(id)target {
    if (!target) return nil;
    __NSUndoProxy *proxy = [__NSUndoProxy alloc];
    proxy->_manager = self;
    proxy->_target = target;
    return proxy;
}

- (void)removeAllActions {
    _eventGroup = nil;
    _isEventOver = false;
    _disabledCount = 0;
    empty(_openGroups);
    empty(_runningGroup.items);
    empty(_undoStack);
    empty(_redoStack);
}

- (void)removeAllActionsWithTarget:(id)target {
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableArray *removed = [NSMutableArray new];
    remove_actions(_undoStack, target, removed);
    remove_actions(_redoStack, target, removed);
    for (__NSUndoItem *group in _openGroups) remove_actions(group.items, target, removed);
    if (_runningGroup) remove_actions(_runningGroup.items, target, removed);
}

#pragma mark Undoing and redoing

// Runs the last group of `source`, and adds the group that reverses it to `destination`.
- (void)runLastGroupOf:(NSMutableArray<__NSUndoItem *> *)source into:(NSMutableArray *)destination {
    if (!source.count) return;  // An observer has removed it.
    _runningGroup = source.lastObject;
    [source removeLastObject];
    NSUInteger level = _openGroups.count;
    __NSUndoItem *reverse = push_group(self);
    _runningLevel = level + 1;
    reverse.name = _runningGroup.name;
    reverse.isDiscardable = _runningGroup.isDiscardable;
    @try {
        [_runningGroup perform];
    } @finally {
        // The groups that an action has left open close with the reverse group.
        while (_openGroups.count > _runningLevel) {
            [_openGroups[_openGroups.count - 2].items addObject:_openGroups.lastObject];
            [_openGroups removeLastObject];
        }
        if (_openGroups.lastObject == reverse && reverse.items.count) [destination addObject:reverse];
        [_openGroups removeObjectIdenticalTo:reverse];
        _runningLevel = 0;
        _runningGroup = nil;
        _undoing = _redoing = NO;
        trim(destination, _levelsOfUndo);
    }
}

- (void)undo {
    if (_runningGroup) refuse(FND_CALL, "do not invoke this method while undoing or redoing");
    if (_openGroups.count > 1) refuse(FND_CALL, "undo was called with too many nested undo groups");
    if (_openGroups.count) [self endUndoGrouping];
    [self undoNestedGroup];
}

- (void)undoNestedGroup {
    if (_runningGroup) refuse(FND_CALL, "do not invoke this method while undoing or redoing");
    post(self, NSUndoManagerCheckpointNotification);
    NSMutableArray<__NSUndoItem *> *source = _openGroups.lastObject.items ?: _undoStack;
    if (source.lastObject.handler) refuse(FND_CALL, "call endUndoGrouping before calling this method");
    if (!source.count) return;
    post(self, NSUndoManagerWillUndoChangeNotification);
    _undoing = source.count > 0;
    [self runLastGroupOf:source into:_redoStack];
    post(self, NSUndoManagerDidUndoChangeNotification);
}

- (void)redo {
    if (_runningGroup) refuse(FND_CALL, "do not invoke this method while undoing or redoing");
    post(self, NSUndoManagerCheckpointNotification);
    if (!_redoStack.count) return;
    post(self, NSUndoManagerWillRedoChangeNotification);
    _redoing = _redoStack.count > 0;
    [self runLastGroupOf:_redoStack into:_openGroups.lastObject.items ?: _undoStack];
    post(self, NSUndoManagerDidRedoChangeNotification);
}

// Returns the open top-level group, if it holds anything to undo.
- (__NSUndoItem *)openUndoGroup {
    if (_undoing && _runningLevel == 1) return nil;
    for (__NSUndoItem *group in _openGroups)
        if (group.items.count) return _openGroups.firstObject;
    return nil;
}

- (NSUInteger)undoCount {
    return _undoStack.count + (self.openUndoGroup != nil);
}

- (NSUInteger)redoCount {
    return _redoStack.count;
}

- (BOOL)canUndo {
    return self.undoCount > 0;
}

- (BOOL)canRedo {
    post(self, NSUndoManagerCheckpointNotification);
    return _redoStack.count > 0;
}

#pragma mark Names

- (__NSUndoItem *)groupToDescribe {
    if (_disabledCount) return nil;
    if (_runningLevel && _openGroups.count >= _runningLevel) return _openGroups[_runningLevel - 1];
    [self openEventGroupIfNeeded];
    return _openGroups.firstObject ?: _undoStack.lastObject;
}

- (void)setActionName:(NSString *)name {
    self.groupToDescribe.name = name;
}

- (void)setActionIsDiscardable:(BOOL)isDiscardable {
    self.groupToDescribe.isDiscardable = isDiscardable;
}

// An action can ask for the name of the group that it is part of.
- (__NSUndoItem *)nextUndoGroup {
    return _undoing ? _runningGroup : self.openUndoGroup ?: _undoStack.lastObject;
}

- (__NSUndoItem *)nextRedoGroup {
    return _redoing ? _runningGroup : _redoStack.lastObject;
}

- (NSString *)undoActionName {
    return self.nextUndoGroup.name ?: @"";
}

- (NSString *)redoActionName {
    return self.nextRedoGroup.name ?: @"";
}

- (BOOL)undoActionIsDiscardable {
    return self.nextUndoGroup.isDiscardable;
}

- (BOOL)redoActionIsDiscardable {
    return self.nextRedoGroup.isDiscardable;
}

- (NSString *)undoMenuItemTitle {
    return [self undoMenuTitleForUndoActionName:self.undoActionName];
}

- (NSString *)redoMenuItemTitle {
    return [self redoMenuTitleForUndoActionName:self.redoActionName];
}

- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name {
    return name.length ? [@"Undo " stringByAppendingString:name] : @"Undo";
}

- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name {
    return name.length ? [@"Redo " stringByAppendingString:name] : @"Redo";
}

@end
