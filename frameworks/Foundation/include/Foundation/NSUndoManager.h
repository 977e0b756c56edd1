// A record of the actions that undo changes, and of those that redo them. Use it from one thread at a time.
#pragma once
#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

// The order, among the run loop's ordered messages, of the one that closes an event's group.
static const NSUInteger NSUndoCloseGroupingRunLoopOrdering = 350000;

FOUNDATION_EXPORT NSNotificationName const NSUndoManagerCheckpointNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerWillUndoChangeNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerDidUndoChangeNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerWillRedoChangeNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerDidRedoChangeNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerDidOpenUndoGroupNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerWillCloseUndoGroupNotification;
FOUNDATION_EXPORT NSNotificationName const NSUndoManagerDidCloseUndoGroupNotification;
// A key in the user info of the notification that a group will close, if the group is discardable.
FOUNDATION_EXPORT NSString *const NSUndoManagerGroupIsDiscardableKey;

// A call in the wrong state raises NSInternalInconsistencyException.
FOUNDATION_CLASS_EXPORT
@interface NSUndoManager : NSObject
// The target is not retained, so remove its actions before it is deallocated. Arguments are retained. An
// action that is registered during an undo is one that redoes. Any other new action empties the redo stack.
- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(nullable id)object;
- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler;
// Returns a proxy that registers the message that it receives.
- (id)prepareWithInvocationTarget:(id)target;
- (void)removeAllActions;
- (void)removeAllActionsWithTarget:(id)target;

// These calls nest.
- (void)disableUndoRegistration;
- (void)enableUndoRegistration;
@property(readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;

- (void)beginUndoGrouping;
- (void)endUndoGrouping;
@property(readonly) NSInteger groupingLevel;
// If this is YES, as it is at first, a group opens when one is needed, and the run loop's next pass closes
// it.
@property BOOL groupsByEvent;
@property(copy) NSArray<NSRunLoopMode> *runLoopModes;
// The most top-level groups that each stack keeps. 0 means no limit.
@property(nonatomic) NSUInteger levelsOfUndo;

// -undo first closes the top-level group, if that is open. -undoNestedGroup undoes the group that closed
// last.
- (void)undo;
- (void)undoNestedGroup;
- (void)redo;
@property(readonly) BOOL canUndo;
@property(readonly) BOOL canRedo;
@property(readonly) NSUInteger undoCount;
@property(readonly) NSUInteger redoCount;
@property(readonly, getter=isUndoing) BOOL undoing;
@property(readonly, getter=isRedoing) BOOL redoing;

// These describe the top-level group. The group that reverses it starts with the same values.
- (void)setActionName:(NSString *)name;
- (void)setActionIsDiscardable:(BOOL)isDiscardable;
@property(readonly, copy) NSString *undoActionName;
@property(readonly, copy) NSString *redoActionName;
@property(readonly) BOOL undoActionIsDiscardable;
@property(readonly) BOOL redoActionIsDiscardable;

@property(readonly, copy) NSString *undoMenuItemTitle;
@property(readonly, copy) NSString *redoMenuItemTitle;
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name;
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name;
@end

NS_ASSUME_NONNULL_END
